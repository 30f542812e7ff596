//! For an image that has no shell and no curl.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::serve::Address;

const PATIENCE: Duration = Duration::from_secs(3);

pub fn run(Address { host, port }: &Address) -> Result<(), String> {
    // A service that listens on every address is asked on loopback.
    let host = match host.as_str() {
        "0.0.0.0" => "127.0.0.1",
        "::" => "::1",
        host => host,
    };
    let ask_any = |addresses: std::vec::IntoIter<SocketAddr>| {
        addresses.map(ask).reduce(Result::or).unwrap_or_else(|| Err(io::ErrorKind::NotFound.into()))
    };
    (host, *port).to_socket_addrs().and_then(ask_any).map_err(|error| format!("{host}:{port} is not healthy: {error}"))
}

fn ask(address: SocketAddr) -> io::Result<()> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(format!("GET /healthz HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n").as_bytes())?;
    let mut status = [0; 12];
    stream.read_exact(&mut status)?;
    if &status == b"HTTP/1.1 200" { Ok(()) } else { Err(io::Error::other("/healthz did not answer with 200")) }
}
