//! The prover, held equal to an exhaustive search that knows nothing but the referee.

use std::cell::Cell;

use super::open;
use crate::analysis::{ForcedWin, ForcedWinVerdict, Win};
use crate::board::{Color, Grid, Size, Square};
use crate::checks::random::{Dice, for_every_variant, for_random_games, play_out};
use crate::game::{Game, History, Task, Variant, run_on};
use crate::rules::{Move, Step};
use crate::search::Prospects;
use crate::text::Lang;

fn prove(game: &Game, side: Color, within: u8, max_nodes: u64) -> ForcedWin {
    let found = game.forced_win(side, within, max_nodes);
    assert!(found.nodes <= max_nodes);
    assert!(Lang::ALL.iter().all(|&lang| !found.message.text(lang).is_empty()));
    found
}

fn win_of(found: &ForcedWin) -> Option<&Win> {
    if let ForcedWinVerdict::Forced(win) = &found.verdict { Some(win) } else { None }
}

/// Every whole move that begins with `partial`.
fn moves_after(game: &Game, partial: &[Step]) -> Vec<Move> {
    let mut turn = game.begin_turn();
    for &step in partial {
        turn.take(step).unwrap();
    }
    let steps = turn.steps();
    let mut moves: Vec<_> = turn.finish().into_iter().collect();
    for step in steps {
        let longer = [partial, &[step]].concat();
        moves.extend(if step.ends_move { vec![Move::new(longer)] } else { moves_after(game, &longer) });
    }
    moves
}

struct Oracle {
    side: Color,
    /// How many more moves it may play. Without any, its answers mean nothing.
    moves_left: u32,
}

impl Oracle {
    fn wins_after(&mut self, game: &mut Game, next: &Move, within: u8) -> bool {
        self.moves_left = self.moves_left.saturating_sub(1);
        let within = within - u8::from(game.turn() == self.side);
        game.play_move(next).unwrap();
        let wins = self.wins(game, within);
        game.undo();
        wins
    }

    fn wins(&mut self, game: &mut Game, within: u8) -> bool {
        if let Some(outcome) = game.outcome() {
            return outcome.winner == Some(self.side);
        }
        let is_attack = game.turn() == self.side;
        if self.moves_left == 0 || !game.claimable().is_empty() || (is_attack && within == 0) {
            return false;
        }
        let mut moves = moves_after(game, &[]).into_iter();
        if is_attack {
            moves.any(|next| self.wins_after(game, &next, within))
        } else {
            moves.all(|next| self.wins_after(game, &next, within))
        }
    }
}

/// A few pieces close to a corner, where wins are near and moves are few, with a past and a clock near its limit.
fn ending(start: &Game, dice: &mut Dice) -> Game {
    let (spec, variant) = (start.spec(), Variant::find(start.spec().id).unwrap());
    let size = if spec.any_board { Size::new(3, 4) } else { spec.size };
    let corner: Vec<Square> = size.squares().filter(|square| square.distance(size.corner()) < 4).collect();
    let mut options = variant.default_options();
    let limit = dice.pick(&["no_capture_limit", "claim_limit"]);
    options.set(limit, "20").unwrap();
    options.set(dice.pick(&["repetition", "claim_repetition"]), dice.pick(&["0", "2", "3"])).unwrap();
    for (name, value) in start.options().given().filter(|(name, _)| *name == "goal") {
        options.set(name, &value.to_string()).unwrap();
    }
    loop {
        let mut grid = Grid::empty(size);
        for color in [Color::White, Color::White, Color::White, Color::Black].into_iter().skip(dice.below(2)) {
            grid.put(dice.pick(&corner), dice.pick(spec.dialect.letters).of(color));
        }
        for color in Color::BOTH {
            grid.put(dice.pick(&corner), spec.royal.of(color));
        }
        let tags = if spec.any_board { dice.pick(&["", "status:red", "status:red infected:c4"]) } else { "" };
        let text =
            format!("{} {} - - {} 30 {tags}", grid.placement(), dice.pick(&["w", "b"]), dice.pick(&[0, 0, 12, 14, 16]));
        let Ok(mut game) = Game::set_up(variant, Some(&text), options.clone()) else { continue };
        // Moves there and back make positions that the win would repeat.
        let mut played: Vec<String> = Vec::new();
        for _ in 0..dice.below(6) {
            let back = played.len().checked_sub(2).and_then(|ply| back_again(&played[ply]));
            let text = back.unwrap_or_else(|| dice.turn(&game).join("/"));
            if game.play(&text).is_ok() {
                played.push(text);
            }
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}

fn back_again(text: &str) -> Option<String> {
    let (from, to) = text.split_at(1 + text.get(1..)?.find(char::is_alphabetic)?);
    Some(format!("{}{}", Square::parse(to)?, Square::parse(from)?))
}

#[test]
fn verdict_length_and_keys_are_those_of_an_exhaustive_search() {
    for variant in Variant::all() {
        // How many answers were none, a win in one, and a longer win.
        let counts = [0; 3].map(Cell::new);
        let cases = if variant.spec.countable { 100 } else { 250 };
        for_random_games(variant, cases, |start, dice| {
            let mut game = ending(&start, dice);
            let within = if variant.spec.countable { 2 + dice.below(2) as u8 } else { 1 + dice.below(2) as u8 };
            let mut oracle = Oracle { side: Color::White, moves_left: 12_000 };
            let length = (0..=within).find(|&moves| oracle.wins(&mut game, moves));
            let mut keys = moves_after(&game, &[]);
            let is_attack = game.turn() == Color::White;
            keys.retain(|key| is_attack && length.is_some_and(|moves| oracle.wins_after(&mut game, key, moves)));
            keys.sort_by_key(Move::to_string);
            if oracle.moves_left == 0 {
                return;
            }

            let found = prove(&game, Color::White, within, 1_000_000);
            let context = format!("{} within {within}, {:?}", game.position(), game.resume().moves);
            assert_eq!(win_of(&found).map(|win| win.moves), length, "{context}");
            assert_eq!(found.refuted, length.map_or(within, |moves| moves.saturating_sub(1)), "{context}");
            let count = &counts[usize::from(length.map_or(0, |moves| moves.clamp(1, 2)))];
            count.set(count.get() + 1);
            let Some(win) = win_of(&found) else { return };
            assert!(win.is_shortest, "{context}");
            if variant.spec.countable || !is_attack {
                assert_eq!(win.keys, keys, "{context}");
            } else {
                assert!(matches!(&win.keys[..], [key] if keys.contains(key)), "{context}");
            }
            // The defence holds out as long as it can, and never gets to claim.
            let mut own_moves = 0;
            for next in &win.line.moves {
                assert!(game.claimable().is_empty(), "{context}");
                own_moves += u8::from(game.turn() == Color::White);
                game.play_move(next).unwrap();
            }
            assert_eq!(
                (game.outcome().unwrap().result.winner(), own_moves),
                (Some(Color::White), win.moves),
                "{context}"
            );
        });
        let counts = counts.map(Cell::into_inner);
        assert!(counts.iter().all(|&count| count >= 2), "{variant:?}: too few of some kind in {counts:?}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_nothing_false() {
    let game = open("chess", "8/8/5pp1/6k1/6p1/6K1/8/7Q w", &[]);
    let answers: Vec<_> = (0..45).map(|power| prove(&game, Color::White, 6, 1.3f64.powi(power) as u64)).collect();
    for answer in &answers {
        assert!(answer.refuted < 4);
        let Some(win) = win_of(answer) else { continue };
        assert!(win.moves > 4 || win.keys == ["h1a8"]);
        assert!(win.moves >= 4 && (win.moves == 4 || !win.is_shortest));
    }
    let is_shortest = |answer: &ForcedWin| win_of(answer).map(|win| win.is_shortest);
    for stage in [None, Some(false), Some(true)] {
        assert!(answers.iter().any(|answer| is_shortest(answer) == stage), "{stage:?}");
    }
}

#[test]
fn a_draw_that_could_be_claimed_is_a_defence_but_a_mate_outranks_it() {
    let length = |position: &str, options: &[_]| {
        win_of(&prove(&open("chess", position, options), Color::White, 2, 100_000)).map(|win| win.moves)
    };
    let mate_in_two = |clock| format!("7k/8/5K2/8/8/8/8/R7 w - - {clock} 90");
    assert_eq!([97, 98].map(|clock| length(&mate_in_two(clock), &[])), [Some(2), None]);
    assert_eq!(length(&mate_in_two(98), &[("claim_limit", "0")]), Some(2));
    assert_eq!(length("7k/8/6K1/8/8/8/8/R7 w - - 99 90", &[]), Some(1));
    assert_eq!(length("7k/8/6K1/8/8/8/8/R7 w - - 100 90", &[]), None);
    assert_eq!(length("6k1/8/6K1/8/8/8/8/R4R2 b - - 100 90", &[]), None);
}

#[test]
fn a_turn_can_win_by_pawn_steps_alone() {
    // Two Pawns that come to stand two squares from the last unit immobilise it.
    let position = "14k/15/15/11P1P1/15/15/15/15/15/2PP11/3PP10/4PP9/5PP8/15/K14 w";
    let found = prove(&open("engagement", position, &[]), Color::White, 1, 10_000);
    assert_eq!(win_of(&found).unwrap().keys, ["l12m13/n12o13"]);
    // At the start there are billions of turns, and no Pawn is near enough to matter.
    assert_eq!(prove(&open("engagement", "startpos", &[]), Color::White, 1, 10_000).refuted, 1);
}

#[test]
fn no_winning_step_is_missing_from_the_finishing_steps() {
    struct Check;
    impl Task for Check {
        type Output = usize;

        /// Gives how many steps gave check or won.
        fn run<R: Prospects>(self, game: &Game, history: &History<R>) -> usize {
            let (position, state) = (&history.now().core, R::MoveState::default());
            let (mut all, mut finishing) = (Vec::new(), Vec::new());
            position.steps(&state, &mut all);
            position.finishing_steps(&state, &mut finishing);
            assert!(finishing.iter().all(|step| all.contains(step)));
            all.retain(|&step| {
                let after = history.now().after_steps([step]).core;
                after.check().is_some() || after.has_won(position.side())
            });
            assert!(all.iter().all(|step| finishing.contains(step)), "{all:?} in {}", game.position());
            all.len()
        }
    }
    let checked = Cell::new(0);
    for_every_variant(150, |mut game, dice| {
        play_out(&mut game, dice, 12, |game, turn| {
            checked.set(checked.get() + run_on(game, Check));
            game.make(turn.into(), None).unwrap();
        });
    });
    assert!(checked.get() > 5_000, "only {} steps were checked", checked.get());
}
