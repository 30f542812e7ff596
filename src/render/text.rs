use crate::board::{Color, Square};
use crate::game::Scene;
use crate::rulebook::{Speaker, t};

/// The board with White at the bottom, and under it whatever else the game tracks.
pub fn board(scene: &Scene, speaker: Speaker) -> String {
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

    let contaminated = ("contaminated", scene.details.contaminated);
    for (mark, squares) in scene.details.marks.iter().chain([&contaminated]).filter(|(_, set)| !set.is_empty()) {
        let squares: Vec<_> = squares.iter().map(|square| square.to_string()).collect();
        text.push_str(&format!("{}: {}\n", speaker.term(mark), squares.join(" ")));
    }
    for fact in scene.details.facts.iter().filter(|fact| !fact.values.is_empty()) {
        text.push_str(&speaker.fact(fact));
        text.push('\n');
    }
    text
}

/// Whose turn it is, and whether they are in check.
pub fn turn(side: Color, in_check: bool, speaker: Speaker) -> String {
    let template =
        if in_check { t("# to move (@).", "轮到#走（@）。") } else { t("# to move.", "轮到#走。") };
    speaker.say(template).replace('#', speaker.term(side.id())).replace('@', speaker.term("check"))
}
