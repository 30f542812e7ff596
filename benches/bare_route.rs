//! One actix-web route that does nothing, with no middleware: what a request costs before any ruling.
//! It answers a GET with two bytes, and a POST with its own body.

use actix_web::{App, HttpServer, web};

fn main() -> std::io::Result<()> {
    actix_web::rt::System::new().block_on(async {
        let app = || {
            let route = web::resource("/").get(|| async { "ok" }).post(|body: web::Bytes| async { body });
            App::new().service(route)
        };
        let server = HttpServer::new(app).bind(("127.0.0.1", 0))?;
        eprintln!("listening on http://{}", server.addrs()[0]);
        server.run().await
    })
}
