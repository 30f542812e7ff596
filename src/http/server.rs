//! Start-up and shutdown.

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::{ServiceRequest, ServiceResponse, fn_service};
use actix_web::{App, HttpServer};

use super::config::{Address, Config};
use super::dispatch::Service;

/// Longer than the 60 s for which common proxies keep an idle connection, so that they close it first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// How long the rest of a refused body is read and dropped, so that its sender gets to read the refusal.
const LINGER: Duration = Duration::from_secs(5);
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
        let signal = stop_signal().map_err(|error| format!("cannot watch for signals: {error}"))?;
        let server = HttpServer::new(app)
            .tcp_nodelay(true)
            .workers(config.workers())
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(config.read_timeout())
            .client_disconnect_timeout(LINGER)
            .shutdown_signal(async {
                signal.await;
                log::info!(target: "server", "stopping once the requests in flight are answered");
            })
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

/// SIGTERM or Ctrl-C. They are watched from this call on, so one that follows the start-up line is never missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()> + Send> {
    use actix_web::rt::signal::unix::{SignalKind, signal};

    let mut signals = [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
    Ok(std::future::poll_fn(move |context| {
        let arrived = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if arrived { std::task::Poll::Ready(()) } else { std::task::Poll::Pending }
    }))
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()> + Send> {
    Ok(futures_util::FutureExt::map(actix_web::rt::signal::ctrl_c(), drop))
}
