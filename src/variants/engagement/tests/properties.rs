//! The choice of heirs, checked on random positions.

use super::setup::VARIANT;
use crate::board::{Color, Grid, Kind, Size, Square};
use crate::checks::random::Dice;
use crate::game::{Game, Variant};

#[test]
fn a_crown_is_offered_exactly_when_the_new_kings_side_can_act() {
    let (variant, mut dice) = (Variant::find(VARIANT).unwrap(), Dice(2026));
    let open = |grid: &Grid| {
        Game::set_up(variant, Some(&format!("{} w", grid.placement())), variant.default_options()).unwrap()
    };
    let (king, pawn) = (Kind(b'K'), Kind(b'P'));
    let mut losses = 0;
    for _ in 0..2000 {
        // White is hemmed into a corner by Pawns.
        let mut grid = Grid::empty(variant.spec.size);
        grid.put(variant.spec.size.corner(), king.of(Color::Black));
        for square in Size::new(5, 5).squares() {
            if dice.below(3) > 0 {
                grid.put(square, pawn.of(Color::Black));
            }
        }
        for square in Size::new(2, 2).squares() {
            grid.put(square, Kind(dice.pick(b"PPPPPNNBRQ")).of(Color::White));
        }
        let game = open(&grid);
        let mut able = game.diagram().facts.remove(0).values;
        able.retain(|heir| {
            let mut crowned = grid.clone();
            crowned.put(Square::parse(heir).unwrap(), king.of(Color::White));
            open(&crowned).outcome().is_none()
        });
        let choices = game.begin_turn().steps();
        let offered: Vec<_> = choices.iter().map(|step| step.from.unwrap().to_string()).collect();
        assert_eq!((&offered, game.outcome().is_some()), (&able, able.is_empty()), "{}", grid.placement());
        losses += usize::from(able.is_empty());
    }
    assert!((200..1800).contains(&losses), "{losses} positions had no move");
}
