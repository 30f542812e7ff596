use crate::board::Square;
use crate::game::{Game, Scene, Warning};
use crate::text::{Lang, Localizer, Message};

/// The board with White at the bottom, and under it whatever else the game tracks.
pub fn board(scene: &Scene, localizer: Localizer) -> String {
    let size = scene.grid.size();
    let mut text = String::new();
    for rank in (0..size.ranks).rev() {
        text.push_str(&format!("{:>2} ", rank + 1));
        text.extend((0..size.files).flat_map(|file| [' ', scene.grid.symbol(Square::new(file, rank)).unwrap_or('.')]));
        text.push('\n');
    }
    text.push_str("   ");
    text.extend((0..size.files).flat_map(|file| [' ', Square::new(file, 0).file_letter()]));
    text.push_str("\n\n");

    for (mark, squares) in scene.details.all_marks().filter(|(_, set)| !set.is_empty()) {
        let squares: Vec<_> = squares.iter().map(|square| square.to_string()).collect();
        text.push_str(&format!("{}: {}\n", localizer.format(&Message::term(mark)), squares.join(" ")));
    }
    for fact in scene.facts.iter().filter(|fact| !fact.values.is_empty()) {
        text.push_str(&fact.line(localizer));
        text.push('\n');
    }
    text
}

/// The scene, whose turn it is or how the game ended, and the position text.
pub fn state(game: &dyn Game, scene: &Scene, lang: Lang) -> String {
    let localizer = game.spec().localizer(lang);
    let standing = match (game.outcome(), game.board().check()) {
        (Some(outcome), _) => format!("{} {}", outcome.result.id(), localizer.format(&game.explain(outcome))),
        (None, Some(_)) => localizer.format(&Message::new("to-move.in-check").with("side", game.board().turn())),
        (None, None) => localizer.format(&Message::new("to-move").with("side", game.board().turn())),
    };
    let caveat = if game.notes().assumed_start { localizer.text("assumed-start") + "\n" } else { "".into() };
    let warnings: String = game.notes().warnings.iter().map(|each| warning(each, localizer) + "\n").collect();
    format!("{}{standing}\n{}\n{caveat}{warnings}", board(scene, localizer), game.board().position())
}

pub fn warning(Warning { code, message }: &Warning, localizer: Localizer) -> String {
    localizer.format(&Message::new("warning").with("code", *code).with("message", message.clone()))
}
