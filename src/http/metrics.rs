//! What `/metrics` shows. Every label comes from a fixed list, never from a request.

use std::cell::RefCell;
use std::sync::LazyLock;
use std::time::Duration;

use foldhash::HashMap;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use super::problem::Code;
use super::reply::Reply;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

const LATENCY_BUCKETS: [f64; 10] = [0.000_05, 0.000_25, 0.001, 0.005, 0.025, 0.1, 0.5, 2.0, 10.0, 30.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct Place {
    pub route: &'static str,
    pub variant: &'static str,
}

type Labels = [(&'static str, &'static str); 3];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    route: &'static str,
    variant: &'static str,
    status: u16,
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
    registry: Registry,
    requests: Family<Answered, Counter>,
    latency: Family<Place, Histogram>,
    verdicts: Family<Labels, Counter>,
    refusals: Family<Labels, Counter>,
    pub pool_jobs: Gauge,
    pub bytes_in_flight: Gauge,
}

impl Metrics {
    fn new() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("arbiter"),
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(LATENCY_BUCKETS)),
            verdicts: Family::default(),
            refusals: Family::default(),
            pool_jobs: Gauge::default(),
            bytes_in_flight: Gauge::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("requests", "Requests answered", metrics.requests.clone());
        registry.register(
            "request_duration_seconds",
            "Time from a request's head to its answer",
            metrics.latency.clone(),
        );
        registry.register("verdicts", "Moves and games judged", metrics.verdicts.clone());
        registry.register("refusals", "Requests answered with a problem", metrics.refusals.clone());
        registry.register("pool_jobs", "Large requests that run or wait", metrics.pool_jobs.clone());
        registry.register("bytes_in_flight", "Bytes of bodies held", metrics.bytes_in_flight.clone());
        metrics
    }

    pub fn record(&self, place: Place, reply: &Reply, refusal: Option<Code>, took: Duration) {
        let Place { route, variant } = place;
        let status = reply.status.as_u16();
        SERIES.with_borrow_mut(|Series { answers, verdicts }| {
            let (requests, latency) = answers.entry((route, variant, status)).or_insert_with(|| {
                let requests = self.requests.get_or_create_owned(&Answered { route, variant, status });
                (requests, self.latency.get_or_create_owned(&place))
            });
            requests.inc();
            latency.observe(took.as_secs_f64());
            for run in reply.rulings.chunk_by(|a, b| std::ptr::eq(a.0, b.0) && a.1 == b.1) {
                let (variant, verdict) = (run[0].0.id(), run[0].1);
                let labels = [("route", route), ("variant", variant), ("verdict", verdict)];
                let counter = verdicts.entry((route, variant, verdict));
                counter.or_insert_with(|| self.verdicts.get_or_create_owned(&labels)).inc_by(run.len() as u64);
            }
        });
        if let Some(code) = refusal {
            self.refusals.get_or_create(&[("route", route), ("variant", variant), ("code", code.id())]).inc();
        }
    }

    pub fn encode(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}
