//! What all requests share.

use std::borrow::Cow;
use std::sync::Arc;

use super::config::Config;
use super::cors::Origins;
use super::document::{DOCUMENT, with_house_games};
use super::lanes::Lanes;
use super::memory::Memory;

pub struct Service {
    pub config: Config,
    pub origins: Origins,
    pub lanes: Lanes,
    pub memory: Arc<Memory>,
    /// The OpenAPI document.
    pub document: Cow<'static, str>,
}

impl Service {
    /// The service lives as long as the process, so requests borrow it and count no references.
    pub fn new(config: Config) -> &'static Self {
        Box::leak(Box::new(Self {
            origins: Origins::new(&config.cors_origins),
            lanes: Lanes::new(&config),
            memory: Memory::new(config.max_in_flight_bytes),
            document: with_house_games(DOCUMENT, config.catalogue),
            config,
        }))
    }

    pub fn of(request: &actix_web::HttpRequest) -> &'static Self {
        request.app_data::<&'static Self>().expect("the app is built with its service")
    }
}
