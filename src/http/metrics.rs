//! What `/metrics` shows. Every label comes from a fixed list, never from a request.

use std::cell::RefCell;
use std::sync::LazyLock;
use std::time::Duration;

use actix_web::HttpRequest;
use foldhash::HashMap;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::api::{Code, Ruling};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::default);
pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// The label of a request that has no route, or no game.
pub const NONE: &str = "none";

const LATENCY_BUCKETS: [f64; 10] = [0.000_05, 0.000_25, 0.001, 0.005, 0.025, 0.1, 0.5, 2.0, 10.0, 30.0];

type Labels = Vec<(&'static str, String)>;

fn labels(route: &str, variant: &str, last: Option<(&'static str, &str)>) -> Labels {
    [("route", route), ("variant", variant)].into_iter().chain(last).map(|(name, text)| (name, text.into())).collect()
}

/// A label known by its address, which is quicker to hash than its text.
type Fixed = *const str;

/// The series that this thread has used. Finding them in their families takes a lock and a slow hash.
#[derive(Default)]
struct Series {
    answers: HashMap<(Fixed, Fixed, u16), (Counter, Histogram)>,
    verdicts: HashMap<(Fixed, Fixed, Fixed), Counter>,
}

thread_local! {
    static SERIES: RefCell<Series> = RefCell::default();
}

pub struct Metrics {
    requests: Family<Labels, Counter>,
    latency: Family<Labels, Histogram>,
    verdicts: Family<Labels, Counter>,
    refusals: Family<Labels, Counter>,
    pub pool_jobs: Gauge,
    pub bytes_in_flight: Gauge,
    pub connections: Gauge,
    pub connections_dropped: Counter,
    pub log_lines_dropped: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS)),
            verdicts: Family::default(),
            refusals: Family::default(),
            pool_jobs: Gauge::default(),
            bytes_in_flight: Gauge::default(),
            connections: Gauge::default(),
            connections_dropped: Counter::default(),
            log_lines_dropped: Counter::default(),
        }
    }
}

impl Metrics {
    /// Starts the series that alerts watch at 0. One that is born at 1 shows no increase.
    pub fn declare(&self, route: &str, variant: &str) {
        for code in [Code::Internal, Code::Overloaded] {
            self.refusals.get_or_create_owned(&labels(route, variant, Some(("code", code.into()))));
        }
    }

    pub fn count_answer(&self, route: &str, variant: &'static str, status: u16, refusal: Option<Code>, took: Duration) {
        SERIES.with_borrow_mut(|series| {
            let (requests, latency) = series.answers.entry((route, variant, status)).or_insert_with(|| {
                let with_status = labels(route, variant, Some(("status", &status.to_string())));
                let latency = self.latency.get_or_create_owned(&labels(route, variant, None));
                (self.requests.get_or_create_owned(&with_status), latency)
            });
            requests.inc();
            latency.observe(took.as_secs_f64());
        });
        if let Some(code) = refusal {
            self.refusals.get_or_create(&labels(route, variant, Some(("code", code.into())))).inc();
        }
    }

    pub fn count_rulings(&self, request: &HttpRequest, rulings: &[Ruling]) {
        for run in rulings.chunk_by(|a, b| a == b) {
            let (route, Ruling { variant, verdict }) = (request.match_name().unwrap_or(NONE), run[0]);
            let create = || self.verdicts.get_or_create_owned(&labels(route, variant, Some(("verdict", verdict))));
            SERIES.with_borrow_mut(|series| {
                series.verdicts.entry((route, variant, verdict)).or_insert_with(create).inc_by(run.len() as u64)
            });
        }
    }

    pub fn encode(&self) -> String {
        let mut registry = Registry::with_prefix("arbiter");
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register("request_duration_seconds", "Time from a head to its answer", self.latency.clone());
        registry.register("verdicts", "Moves and games judged", self.verdicts.clone());
        registry.register("refusals", "Requests answered with a problem", self.refusals.clone());
        registry.register("pool_jobs", "Large requests that run or wait", self.pool_jobs.clone());
        registry.register("bytes_in_flight", "Bytes of bodies and answers held", self.bytes_in_flight.clone());
        registry.register("connections", "Open connections", self.connections.clone());
        registry.register("connections_dropped", "Connections closed to make room", self.connections_dropped.clone());
        registry.register("log_lines_dropped", "Log lines that nobody read in time", self.log_lines_dropped.clone());
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("writing to a string cannot fail");
        text
    }
}
