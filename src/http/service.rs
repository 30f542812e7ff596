//! What all requests share.

use std::sync::Arc;

use super::config::Config;
use super::cors::Origins;
use super::lanes::Lanes;
use super::memory::Memory;

pub struct Service {
    pub config: Config,
    pub origins: Origins,
    pub lanes: Lanes,
    pub memory: Arc<Memory>,
}

impl Service {
    /// The service lives as long as the process, so requests borrow it and count no references.
    pub fn new(config: Config) -> &'static Self {
        Box::leak(Box::new(Self {
            origins: Origins::new(&config.cors_origins),
            lanes: Lanes::new(&config),
            memory: Memory::new(config.max_in_flight_bytes),
            config,
        }))
    }

    pub fn of(request: &actix_web::HttpRequest) -> &'static Self {
        request.app_data::<&'static Self>().expect("the app is built with its service")
    }
}
