//! The proofs, held against plain search in games whose starts and armies a club has chosen.

use std::collections::BTreeMap;

use super::ask;
use super::oracle::can_win;
use super::placements::{Placing, piece, scatter};
use crate::analysis::{ForcedWinVerdict, Winnability};
use crate::board::{Color, Grid, Size};
use crate::checks::random::Dice;
use crate::game::{Catalogue, Game, History, Task, run_on};
use crate::search::Prospects;

/// The move limit of these games, which keeps plain search short.
const LIMIT: u32 = 3;

struct CanWin(Color);

impl Task for CanWin {
    type Output = Option<bool>;

    fn run<R: Prospects>(self, _: &Game, history: &History<R>) -> Option<bool> {
        can_win(&history.now().core, self.0, Some(LIMIT), 3000)
    }
}

/// A house game that begins with a few pieces near each other, unless the rules refuse that start.
fn house_game(base: &str, size: Size, pieces: &str, options: &str, dice: &mut Dice) -> Option<Game> {
    let on_the_queenside = |letter| -> Placing { (piece(letter), |square| square.file() < 3 && square.rank() < 8) };
    let position = scatter(dice, Grid::empty(size), pieces.chars().map(on_the_queenside));
    let file = format!(
        "[club]\nbase = '{base}'\nposition = '{position}'\noptions = {{ no_capture_limit = {LIMIT}, {options} }}"
    );
    Some(Game::start(Catalogue::load(&file).ok()?.find("club")?))
}

#[test]
fn verdicts_on_house_starts_agree_with_plain_search() {
    let square = |side| Size::new(side, side);
    let games = [
        ("world-war", square(8), &["FfI", "FfPI", "FfPi", "FfA", "FfPc"][..], "army = 'F'"),
        ("world-war", square(8), &["FfI", "FfPi", "FfII"], "army = 'BB/P'"),
        ("mwchess", square(8), &["KkQ", "KkB", "KkPp", "KkRn"], ""),
        ("engagement", square(15), &["Kk", "KkP", "KkN"], ""),
        ("unconventional", Size::new(3, 4), &["Pp", "PpC", "PpM", "PpRc"], ""),
        ("chess", square(8), &["KkQ", "KkR", "KkBn"], ""),
    ];
    let (mut dice, mut confirmed) = (Dice(38), BTreeMap::new());
    for (base, size, sets, options) in games {
        for _ in 0..25 {
            let Some(game) = house_game(base, size, dice.pick(sets), options, &mut dice) else { continue };
            for side in Color::BOTH {
                let Some(truth) = run_on(&game, CanWin(side)) else { continue };
                let found = match ask(&game, side, 20_000).verdict {
                    Winnability::Winnable(_) => true,
                    Winnability::Unwinnable => false,
                    Winnability::Undetermined => continue,
                };
                assert_eq!(found, truth, "{side} in {game:?} with {options}");
                let is_forced = matches!(game.forced_win(side, 2, 5_000).verdict, ForcedWinVerdict::Forced(_));
                assert!(truth || !is_forced, "{side} in {game:?} with {options}");
                *confirmed.entry((base, truth)).or_insert(0) += 1;
            }
        }
    }
    let count = |base, truth| confirmed.get(&(base, truth)).copied().unwrap_or(0);
    assert!(
        games.iter().all(|&(base, ..)| count(base, true) > 0 && count(base, true) + count(base, false) > 20),
        "{confirmed:?}"
    );
    assert!(games.iter().filter(|&&(base, ..)| count(base, false) > 10).count() >= 5, "{confirmed:?}");
}
