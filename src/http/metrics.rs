//! What `/metrics` shows. Every label comes from a fixed list, never from a request.

use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use tracing_appender::non_blocking::ErrorCounter;

use super::refusal::OVERLOADED;
use crate::api::table::OPERATIONS;
use crate::api::{Code, Ruling};

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::default);
pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
/// The label of a request that has no route, or no game.
pub const NONE: &str = "none";

const LATENCY_BUCKETS: [f64; 10] = [0.000_05, 0.000_25, 0.001, 0.005, 0.025, 0.1, 0.5, 2.0, 10.0, 30.0];

/// The routes that are no operation.
const OTHER_ROUTES: [&str; 5] = ["healthz", "metrics", "openapi", "playground", "docs"];

type Labels<const N: usize> = [(&'static str, &'static str); N];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct AnswerLabels {
    route: &'static str,
    variant: &'static str,
    status: u16,
}

/// The label of the route with this name.
pub fn route_label(name: Option<&str>) -> &'static str {
    let mut labels = OPERATIONS.iter().map(|operation| operation.name).chain(OTHER_ROUTES);
    labels.find(|&label| Some(label) == name).unwrap_or(NONE)
}

pub struct Metrics {
    requests: Family<AnswerLabels, Counter>,
    latency: Family<Labels<2>, Histogram>,
    verdicts: Family<Labels<3>, Counter>,
    refusals: Family<Labels<3>, Counter>,
    pub pool_jobs: Gauge,
    pub bytes_in_flight: Gauge,
    pub connections: Gauge,
    pub connections_dropped: Counter,
    /// The log's own count, once the log has started.
    pub log_lines_dropped: OnceLock<ErrorCounter>,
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
            log_lines_dropped: OnceLock::new(),
        }
    }
}

impl Metrics {
    /// Starts the series that alerts watch at 0. One that is born at 1 shows no increase.
    pub fn declare(&self, route: &'static str, variant: &'static str) {
        for code in [Code::Internal.id(), OVERLOADED.code] {
            self.refusals.get_or_create_owned(&[("route", route), ("variant", variant), ("code", code)]);
        }
    }

    /// `refusal` is the code of the problem, if the answer is one.
    pub fn count_answer(
        &self,
        route: &'static str,
        variant: &'static str,
        status: u16,
        refusal: Option<&'static str>,
        took: Duration,
    ) {
        self.requests.get_or_create(&AnswerLabels { route, variant, status }).inc();
        self.latency.get_or_create(&[("route", route), ("variant", variant)]).observe(took.as_secs_f64());
        if let Some(code) = refusal {
            self.refusals.get_or_create(&[("route", route), ("variant", variant), ("code", code)]).inc();
        }
    }

    pub fn count_rulings(&self, route: &'static str, rulings: &[Ruling]) {
        for run in rulings.chunk_by(|a, b| a == b) {
            let labels = [("route", route), ("variant", run[0].variant), ("verdict", run[0].verdict)];
            self.verdicts.get_or_create(&labels).inc_by(run.len() as u64);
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
        let dropped = self.log_lines_dropped.get().map_or(0, ErrorCounter::dropped_lines) as u64;
        registry.register("log_lines_dropped", "Log lines that nobody read in time", ConstCounter::new(dropped));
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry).expect("writing to a string cannot fail");
        text
    }
}
