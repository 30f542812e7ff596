//! What the plain-text answers share.

use crate::catalog::Table;
use crate::http::wire::State;
use crate::render;
use crate::rulebook::{Speaker, t};

const COLUMNS: usize = 78;

/// The board, whose turn it is or how the game ended, and the position text.
pub fn state(table: &Table, state: &State, speaker: Speaker) -> String {
    state_after(table, None, state, speaker)
}

/// The same, with the board as the steps of `partial` leave it.
pub fn state_after(table: &Table, partial: Option<&str>, state: &State, speaker: Speaker) -> String {
    let board = table.referee.scene(partial).map(|scene| render::text::board(&scene, speaker)).unwrap_or_default();
    let standing = match &state.outcome {
        Some(outcome) => format!("{} {}", outcome.result, outcome.message),
        None => render::text::turn(table.referee.turn(), state.check, speaker),
    };
    let caveat = t("The start of this game is our reconstruction.\n", "本棋种的初始局面是我们重建的。\n");
    format!("{board}{standing}\n{}\n{}", state.position, if state.assumed_start { speaker.say(caveat) } else { "" })
}

/// Breaks text into indented lines at its spaces.
pub fn wrap(text: &str, indent: &str) -> String {
    let (mut wrapped, mut line) = (String::new(), String::new());
    for word in text.split(' ') {
        if !line.is_empty() && indent.len() + line.chars().count() + word.chars().count() > COLUMNS {
            wrapped.extend([indent, std::mem::take(&mut line).trim_end(), "\n"]);
        }
        line.extend([word, " "]);
    }
    wrapped + indent + line.trim_end() + "\n"
}
