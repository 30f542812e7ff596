//! What holds after any move, and for the largest position.

use super::setup::VARIANT;
use crate::board::{Kind, Size};
use crate::checks::random::{for_random_games, play_out};
use crate::game::{Game, Variant};
use crate::rules::Played;

#[test]
fn the_status_never_falls_no_guard_is_infected_and_pieces_never_multiply() {
    let measure = |game: &Game| {
        let diagram = game.diagram();
        let values = |id| diagram.facts.iter().filter(move |fact| fact.id == id).flat_map(|fact| &fact.values);
        let mut guards = diagram.grid.pieces().filter(|(_, piece)| piece.kind() == Kind(b'G'));
        assert!(guards.all(|(square, _)| diagram.details.marks_on(square).all(|mark| mark != "infected")));
        let status = ["blue", "green", "yellow", "red"].iter().position(|id| values("status").any(|value| value == id));
        (status.unwrap(), diagram.grid.pieces().count() + values("burrowed").count())
    };
    for_random_games(Variant::find(VARIANT).unwrap(), 100, |mut game, dice| {
        play_out(&mut game, dice, 60, |game, turn| {
            let (status, pieces) = measure(game);
            let mut record = Played::blank();
            game.make(turn.into(), Some(&mut record)).unwrap();
            let (status_after, pieces_after) = measure(game);
            assert!(status_after >= status, "{turn}");
            assert_eq!(pieces_after + record.casualties().len(), pieces, "{turn}");
        });
    });
}

#[test]
fn the_longest_position_that_play_can_lead_to_is_read() {
    let squares: Vec<_> = Size::new(16, 16).squares().map(|square| square.to_string()).collect();
    let (placement, all) = (vec!["C".repeat(16); 16].join("/"), squares.join(","));
    let start = |units: usize| {
        let burrowed = vec!["w-light-infected"; units].join(",");
        let text = format!("{placement} w - - 0 1 angry:{all} burrowed:{burrowed} contaminated:{all} infected:{all}");
        let variant = Variant::find(VARIANT).unwrap();
        Game::set_up(variant, Some(&text), variant.default_options()).map(|game| game.position() == text).ok()
    };
    assert_eq!([start(1500), start(1501)], [Some(true), None]);
}
