//! Whatever the position and the budget, the player's moves are legal and in order, and its wins are true.

use super::random::for_every_variant;
use crate::analysis::{ForcedWinVerdict, Player};
use crate::text::Lang;

#[test]
fn suggestions_are_legal_distinct_in_order_and_within_the_nodes() {
    for_every_variant(25, |game, dice| {
        let player = Player { level: 1 + dice.below(8) as u8, seed: 1, max_nodes: dice.pick(&[1, 40, 700, 4000]) };
        let opinion = game.suggest(player, 1 + dice.below(4));
        assert!(opinion.nodes <= player.max_nodes);
        assert!(opinion.message.text(Lang::En).contains("opinion") && opinion.message.text(Lang::Zh).contains("意见"));
        assert_eq!(opinion.suggestions.is_empty(), game.outcome().is_some(), "{game:?}");
        assert!(opinion.suggestions.is_sorted_by_key(|found| -found.score), "{game:?}");
        for (place, found) in opinion.suggestions.iter().enumerate() {
            assert!(opinion.suggestions[..place].iter().all(|other| other.first_move() != found.first_move()));
            let mut end = game.clone();
            found.line.moves.iter().for_each(|next| end.play_move(next).unwrap());
            let winner = found.win_in.map(|moves| if moves > 0 { game.turn() } else { !game.turn() });
            assert!(winner.is_none() || end.outcome().unwrap().winner == winner, "{game:?}");
        }
    });
}

#[test]
fn any_legal_move_gets_a_score_that_is_no_better_than_the_best() {
    for_every_variant(20, |game, dice| {
        if game.outcome().is_none() {
            let text = dice.turn(&game).join("/");
            let player = Player { max_nodes: dice.pick(&[1, 300, 3000]), ..Player::default() };
            let opinion = game.assess(player, &text).unwrap();
            assert!(opinion.loss() >= Some(0), "{text} in {game:?}");
            assert_eq!(*opinion.judged.unwrap().first_move(), game.judge(&text).unwrap().canonical);
        }
    });
}

#[test]
fn no_level_misses_a_win_in_one_step() {
    for_every_variant(60, |game, dice| {
        let ForcedWinVerdict::Forced(win) = game.forced_win(game.turn(), 1, 3000).verdict else { return };
        if win.keys.iter().any(|key| key.steps().len() == 1) {
            let player = Player { level: 1 + dice.below(8) as u8, seed: 1, max_nodes: 100_000 };
            assert_eq!(game.suggest(player, 1).suggestions[0].win_in, Some(1), "{game:?}");
        }
    });
}
