//! Perft in process, on one thread: ours against orthodox chess in cozy-chess. Both count leaves in bulk.

#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::Duration;

use cozy_chess::Board;
use criterion::{Criterion, SamplingMode, Throughput};
use warchess_arbiter::{Game, Variant};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn orthodox_perft(board: &Board, depth: u32) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
        return nodes;
    }
    board.generate_moves(|moves| {
        for step in moves {
            let mut next = board.clone();
            next.play_unchecked(step);
            nodes += orthodox_perft(&next, depth - 1);
        }
        false
    });
    nodes
}

fn main() {
    let game = |variant, position| Game::new(Variant::find(variant).unwrap(), position, &[]).unwrap();
    let (mwchess, chess, kiwipete) = (game("mwchess", "startpos"), game("chess", "startpos"), game("chess", KIWIPETE));
    let (board, their_kiwipete) = (Board::default(), KIWIPETE.parse().unwrap());
    let contestants: [(&str, u64, &dyn Fn() -> u64); 5] = [
        ("mwchess", 682_995_597, &|| mwchess.perft(black_box(5)).unwrap()),
        ("cozy-chess", 119_060_324, &|| orthodox_perft(&board, black_box(6))),
        ("chess", 119_060_324, &|| chess.perft(black_box(6)).unwrap()),
        ("cozy-chess-kiwipete", 193_690_690, &|| orthodox_perft(&their_kiwipete, black_box(5))),
        ("chess-kiwipete", 193_690_690, &|| kiwipete.perft(black_box(5)).unwrap()),
    ];
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("perft");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(5));
    for (name, nodes, count) in contestants {
        group.throughput(Throughput::Elements(nodes));
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(count(), nodes)));
    }
    group.finish();
}
