//! Start-up and shutdown.

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::rc::Rc;
use std::time::Duration;

use actix_http::HttpService;
use actix_server::{Server, ServerBuilder};
use actix_service::{IntoServiceFactory, Service as _, ServiceFactoryExt, apply_fn_factory, map_config};
use actix_web::dev::AppConfig;
use actix_web::rt::net::{TcpSocket, TcpStream};
use futures_util::FutureExt;
use futures_util::future::Abortable;

use super::app::app;
use super::config::Config;
use super::connection::Connection;
use super::connections::Connections;
use super::gzip;
use super::lanes::Lanes;
use super::middleware::LINGER;
use super::service::Service;
use super::socket::Socket;

/// Longer than the 60 s for which common proxies keep an idle connection, so that they close it first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
const SHUTDOWN_SECONDS: u64 = 30;
const BACKLOG: u32 = 4096;

/// Serves until a signal ends it. `on_start` is called once the workers run. The error is one line for the operator.
pub fn serve(host: &str, port: u16, config: Config, on_start: impl FnOnce()) -> Result<(), String> {
    let (workers, limit) = (config.workers, connection_limit(&config)?);
    let connections: &Connections = Box::leak(Box::new(Connections::new(limit)));
    let service = Service::new(config);
    actix_web::rt::System::new().block_on(async {
        let signal = stop_signal().map_err(|error| format!("cannot watch for signals: {error}"))?;
        let stopping = move || {
            connections.stop();
            log::info!(target: "server", "stopping once the requests in flight are answered");
        };
        let mut builder = Server::build()
            .workers(workers)
            .worker_max_blocking_threads(Lanes::threads(&service.config) + gzip::THREADS)
            // A connection that gives way takes a moment to close, so a few more are accepted.
            .max_concurrent_connections((limit + limit / 8) / workers + 1)
            .shutdown_signal(signal.map(move |()| stopping()))
            .shutdown_timeout(SHUTDOWN_SECONDS);
        let cannot_listen = |error| format!("cannot listen on {host}:{port}: {error}");
        let mut addresses = Vec::new();
        for listener in bind(host, port).map_err(cannot_listen)? {
            addresses.push(listener.local_addr().map_err(cannot_listen)?);
            builder = listen(builder, listener, service, connections).map_err(cannot_listen)?;
        }
        // The workers start at the first poll.
        let mut server = builder.run();
        if let Some(Err(error)) = (&mut server).now_or_never() {
            return Err(format!("cannot start: {error}"));
        }
        on_start();
        for address in addresses {
            log::info!(target: "server", "warchess-arbiter {} is listening on http://{address}", env!("CARGO_PKG_VERSION"));
        }
        server.await.map_err(|error| format!("the server failed: {error}"))?;
        log::info!(target: "server", "stopped");
        Ok(())
    })
}

/// `--max-connections`, or as many as there are file descriptors for.
fn connection_limit(config: &Config) -> Result<usize, String> {
    let reserved = 16 + 5 * config.workers as u64;
    let wanted = reserved + config.max_connections as u64 * 8 / 7 + 8;
    let descriptors = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
    match descriptors.saturating_sub(reserved) * 7 / 8 {
        0 => Err(format!("cannot start with a limit of {descriptors} open files: raise ulimit -n, or lower --workers")),
        room => Ok(config.max_connections.min(room as usize)),
    }
}

/// Listens on every address of the host that can be bound.
fn bind(host: &str, port: u16) -> io::Result<Vec<TcpListener>> {
    let bind_one = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)?.into_std()
    };
    let (bound, failed): (Vec<_>, Vec<_>) = (host, port).to_socket_addrs()?.map(bind_one).partition(Result::is_ok);
    if bound.is_empty() { failed } else { bound }.into_iter().collect()
}

/// Serves the app over our own [`Socket`]. `HttpServer` takes no other stream than its own, and without the socket's bound
/// on reading ahead, the overload benchmark's pipelining clients take all the memory.
fn listen(
    builder: ServerBuilder,
    listener: TcpListener,
    service: &'static Service,
    connections: &'static Connections,
) -> io::Result<ServerBuilder> {
    builder.listen("arbiter", listener, move || {
        let app = app(service).into_factory().map_err(|error| error.error_response());
        let http = HttpService::build()
            .keep_alive(KEEP_ALIVE)
            .client_request_timeout(service.config.read_timeout)
            .client_disconnect_timeout(LINGER)
            // A client that has closed its sending half looks like one that has gone, whose work must stop.
            .h1_allow_half_closed(false)
            .on_connect_ext(|socket: &Socket, data| drop(data.insert(Rc::clone(&socket.connection))))
            .h1(map_config(app, |()| AppConfig::default()));
        apply_fn_factory(http, move |stream: TcpStream, http| {
            let peer = stream.set_nodelay(true).and_then(|()| stream.peer_addr()).ok();
            let (connection, registration) = Connection::new(connections);
            let socket = Socket::new(stream, connection, service.config.read_timeout);
            Abortable::new(http.call((socket, peer)), registration).map(|served| served.unwrap_or(Ok(())))
        })
    })
}

/// SIGTERM or Ctrl-C. They are watched from this call on, so one that follows the start-up line is never missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()> + Send> {
    use std::task::Poll;

    use actix_web::rt::signal::unix::{SignalKind, signal};

    let mut signals = [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
    Ok(std::future::poll_fn(move |context| {
        let arrived = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if arrived { Poll::Ready(()) } else { Poll::Pending }
    }))
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()> + Send> {
    Ok(actix_web::rt::signal::ctrl_c().map(drop))
}
