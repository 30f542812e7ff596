//! Start-up and shutdown.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::{ServiceRequest, ServiceResponse, fn_service};
use actix_web::{App, HttpServer};

use super::config::{Address, Config};
use super::dispatch::Service;

/// Longer than the 60 s for which common proxies keep an idle connection, so that they close it first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const SHUTDOWN_SECONDS: u64 = 30;

/// Serves until a signal ends it. The error is one line for the operator.
pub fn serve(config: Config) -> Result<(), String> {
    let service = Arc::new(Service::start(config.clone()).map_err(|error| format!("cannot start threads: {error}"))?);
    let app = move || {
        // Counted for each worker, so that requests on different cores do not share a counter.
        let service = Rc::new(Arc::clone(&service));
        App::new().default_service(fn_service(move |request: ServiceRequest| {
            let service = Rc::clone(&service);
            async move {
                let (request, payload) = request.into_parts();
                let response = service.respond(&request, payload).await;
                Ok(ServiceResponse::new(request, response))
            }
        }))
    };
    let Address { host, port } = &config.address;
    actix_web::rt::System::new().block_on(async {
        let server = HttpServer::new(app)
            .workers(config.workers())
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(config.read_timeout())
            .shutdown_timeout(SHUTDOWN_SECONDS)
            .bind((host.as_str(), *port))
            .map_err(|error| format!("cannot listen on {host}:{port}: {error}"))?;
        for address in server.addrs() {
            log::info!(target: "server", "warchess-arbiter {} is listening on http://{address}", env!("CARGO_PKG_VERSION"));
        }
        server.run().await.map_err(|error| format!("the server failed: {error}"))?;
        log::info!(target: "server", "stopped");
        Ok(())
    })
}
