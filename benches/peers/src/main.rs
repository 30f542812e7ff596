//! What the product is measured against: `peers bare-route`, `peers chess-route`, `peers unjudged RULING` or `peers pgn FILE`.

mod pgn;
mod routes;
mod unjudged;

use std::io;

fn main() -> io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bare-route"] => routes::serve(routes::bare),
        ["chess-route"] => routes::serve(routes::chess),
        ["unjudged", ruling] => {
            let ruling = &*Box::leak(serde_json::from_str(ruling)?);
            routes::serve(move || unjudged::route(ruling))
        }
        ["pgn", path] => pgn::count_plies(path).map(|plies| println!("{plies}")),
        _ => Err(io::Error::other("use bare-route, chess-route, unjudged RULING or pgn FILE")),
    }
}
