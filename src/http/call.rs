use actix_web::http::Uri;
use actix_web::web::Bytes;

use super::config::Limits;
use super::problem::{Code, Problem, Result, isolate};
use super::reply::Reply;
use super::routes::Route;
use super::voice::Voice;
use crate::Variant;

/// A whole request, free of the connection that brought it.
pub struct Call {
    pub route: &'static Route,
    pub variant: Option<&'static Variant>,
    /// The route's last parameter, such as a rule's id.
    pub tail: String,
    pub uri: Uri,
    /// `None` for a GET.
    pub body: Option<Bytes>,
    pub voice: Voice,
    pub limits: Limits,
    /// Whether the call runs on a worker, where it must not take long.
    pub on_worker: bool,
}

impl Call {
    pub fn run(&self) -> Result<Reply> {
        isolate(|| (self.route.handler)(self))
    }

    pub fn variant(&self) -> Result<&'static Variant> {
        self.variant.ok_or_else(|| Code::NotFound.because("This route needs a variant."))
    }

    /// For a small request that turns out to need a large answer: sends it from a worker to the pool.
    pub fn defer_if(&self, large: bool) -> Result<()> {
        if large && self.on_worker { Err(Problem::overloaded()) } else { Ok(()) }
    }
}
