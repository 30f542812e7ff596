//! Counts from the Chess Programming Wiki's tables.

use crate::game::{Game, Variant};

#[test]
fn the_published_counts_are_met() {
    for (variant, position, depth, count) in [
        ("chess", "startpos", 5, 4_865_609),
        ("chess", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("chess", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 4, 326_672),
    ] {
        let variant = Variant::find(variant).unwrap();
        let game = Game::set_up(variant, Some(position), variant.default_options()).unwrap();
        assert_eq!(game.perft(depth), Some(count), "{position}");
    }
}
