use crate::board::{Color, Square};
use crate::game::{Diagram, Game, Warning};
use crate::notation::ClockFace;
use crate::text::{Lang, Localizer, Message, keys};

/// The board with White at the bottom, and under it whatever else the game tracks.
pub fn board(diagram: &Diagram, localizer: Localizer) -> String {
    let size = diagram.grid.size();
    let mut text = String::new();
    for rank in (0..size.ranks).rev() {
        text.push_str(&format!("{:>2} ", rank + 1));
        text.extend(
            (0..size.files).flat_map(|file| [' ', diagram.grid.symbol(Square::new(file, rank)).unwrap_or('.')]),
        );
        text.push('\n');
    }
    text.push_str("   ");
    text.extend((0..size.files).flat_map(|file| [' ', Square::new(file, 0).file_letter()]));
    text.push_str("\n\n");

    for (mark, squares) in diagram.details.all_marks().filter(|(_, set)| !set.is_empty()) {
        let squares: Vec<_> = squares.iter().map(|square| square.to_string()).collect();
        text.push_str(&format!("{}: {}\n", localizer.format(&Message::term(mark)), squares.join(" ")));
    }
    for fact in diagram.facts.iter().filter(|fact| !fact.values.is_empty()) {
        text.push_str(&fact.line(localizer));
        text.push('\n');
    }
    text
}

/// The diagram, whose turn it is or how the game ended, and the position text.
pub fn state(game: &Game, diagram: &Diagram, lang: Lang) -> String {
    let localizer = game.spec().localizer(lang);
    let standing = match (game.outcome(), game.current_position().check()) {
        (Some(outcome), _) => format!("{} {}", outcome.result.id(), localizer.format(&outcome.message.clone())),
        (None, Some(_)) => localizer.format(&Message::new(keys::TO_MOVE_IN_CHECK).with("side", game.turn())),
        (None, None) => localizer.format(&Message::new(keys::TO_MOVE).with("side", game.turn())),
    };
    let caveat = if game.assumed_start() { localizer.text(keys::ASSUMED_START) + "\n" } else { "".into() };
    let warnings: String = game.warnings().iter().map(|each| warning(each, localizer) + "\n").collect();
    let clocks = game.clock().map(|clock| {
        let [white, black] = Color::BOTH.map(|side| ClockFace(clock.left_ms(side)).to_string());
        Message::new(keys::CLOCKS).with("white", white).with("black", black)
    });
    let offer = game.draw_offer().map(|side| Message::new(keys::OFFER_STANDS).with("side", side));
    let live: String = clocks.iter().chain(&offer).map(|line| localizer.format(line) + "\n").collect();
    format!("{}{standing}\n{live}{}\n{caveat}{warnings}", board(diagram, localizer), game.position())
}

pub fn warning(Warning { kind, message }: &Warning, localizer: Localizer) -> String {
    localizer.format(&Message::new(keys::WARNING).with("code", <&str>::from(kind)).with("message", message.clone()))
}
