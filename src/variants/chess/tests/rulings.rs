//! Our decisions where the Laws leave something to the arbiter.

use super::setup::board;

#[test]
fn ruling_who_may_claim() {
    let game = board("8  . . . . . . . k\n 1  K R . . . . . .").fields("w - - 99 80");
    assert_eq!(game.claimable(), [""; 0]);
    assert_eq!(game.clone().after("Rb2").claimable(), ["no-capture-limit"]);
    assert_eq!(game.after("Rb2 Kh7").claimable(), ["no-capture-limit"]);
}

#[test]
fn ruling_dead_positions_play_on() {
    let game = board(
        "8  . . . . k . . .
         5  p . p . p . p .
         4  P . P . P . P .
         1  . . . . K . . .",
    );
    assert_eq!(game.judge("Ke2"), "Ke2: e1=. e2=K");
    assert!(game.upholds_a_claim());
    assert!(!game.but("a5=.").upholds_a_claim());
    // A position that is dead for lack of material does end by itself.
    assert!(
        board("8  . . . . k . . .\n 2  . . . . p . . .\n 1  . . . . K . . .")
            .judge("Kxe2")
            .contains("insufficient-material")
    );
}

#[test]
fn ruling_resignation_always_loses() {
    let game = board("8  . . . . . . . k\n 1  K Q . . . . . .");
    assert!(game.end("resignation white").starts_with("1/2-1/2 resignation"));
    assert_eq!(game.but("h7=p").end("resignation white"), "0-1 resignation (Black wins: White resigned.)");
}

#[test]
fn ruling_whose_laws() {
    let under = |laws| board("8  . . . . . . . k\n 1  K Q . . . . . .").with("laws", laws);
    assert!(under("fide").end("resignation white").starts_with("1/2-1/2"));
    assert!(under("fide-2014").end("resignation white").starts_with("0-1"));
    assert!(under("fide-2014").with("resignation", "proof").end("resignation white").starts_with("1/2-1/2"));
}

#[test]
fn ruling_flag_fall() {
    let result = |timeout, rank: &str| {
        let game = board(&format!("8  . . . . . . . k\n 3  {rank}\n 1  . . . . . . K ."));
        game.with("timeout", timeout).end("timeout white").split(' ').next().unwrap().to_owned()
    };
    for rank in ["Q.......", "Qn......", "Rb.b....", "QB.b...."] {
        assert_eq!([result("material", rank), result("loss", rank)], ["1/2-1/2", "0-1"], "{rank}");
    }
    for rank in ["Qp......", "Rn......", "Qnn.....", "Pb......", "Nb......", "Bb......"] {
        assert_eq!(result("material", rank), "0-1", "{rank}");
    }
}

#[cfg(feature = "api")]
#[test]
fn ruling_untagged_pgn() {
    let read = |file: &str| {
        let audited = crate::pgn::read(file.as_bytes()).next().unwrap().unwrap().audit().unwrap();
        (audited.game.spec().id, audited.verdict.is_valid(), audited.verdict.also_legal_in.map(|spec| spec.id))
    };
    assert_eq!(read("1. e4 e5 2. Nf3 *"), ("chess", true, None));
    assert_eq!(read("1. c2-e4 *"), ("chess", false, Some("mwchess")));
    assert_eq!(read("[Variant \"Standard\"] 1. e4 *"), ("chess", true, None));
    assert_eq!(read("[Variant \"fischer  RANDOM\"] 1. e4 *"), ("chess960", true, None));
}

#[test]
fn ruling_perft_plays_on() {
    let game = board("8  . . . . . . . k\n 1  K . . . . . . .").game();
    assert_eq!((game.outcome().unwrap().reason.id(), game.perft(2)), ("insufficient-material", Some(9)));
    let mated = board("8  R . . . . . . k\n 6  . . . . . . K .").fields("b").game();
    assert_eq!((mated.outcome().unwrap().reason.id(), mated.perft(2)), ("checkmate", Some(0)));
}
