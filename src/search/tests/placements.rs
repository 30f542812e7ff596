//! Every way to set a few pieces on an 8×8 board, from which the rules about material are derived.

use crate::board::{Color, Grid, Kind, Piece, Square, bits};
use crate::checks::random::Dice;
use crate::game::Variant;
use crate::notation::Setup;
use crate::rules::{Options, Rules};
use crate::search::Prospects;

/// A piece, and the squares that it may stand on.
pub type Placing = (Piece, fn(Square) -> bool);

pub fn piece(letter: char) -> Piece {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    Kind(letter.to_ascii_uppercase() as u8).of(color)
}

pub fn anywhere(letter: char) -> Placing {
    (piece(letter), |_| true)
}

/// One of each eight squares that mirror each other. It is enough for the loser's King where no piece has a forward.
pub fn in_one_octant(letter: char) -> Placing {
    (piece(letter), |square| square.file() < 4 && square.rank() <= square.file())
}

/// Whether Black, to move, stands mated in some placement. Its royal piece comes first, and White's pieces before
/// its others: those can only spoil a check, so they are placed only where there is one.
pub fn has_mate<R: Rules>(pieces: &[Placing]) -> bool {
    let options = Variant::find(R::SPEC.id).unwrap().default_options();
    let mut setup = Setup::parse("8/8/8/8/8/8/8/8 b", R::SPEC.dialect.letters, &[]).unwrap();
    place::<R>(&mut setup, &options, pieces)
}

fn place<R: Rules>(setup: &mut Setup, options: &Options, pieces: &[Placing]) -> bool {
    let position = |setup: &Setup| R::validate(setup, options).ok();
    let Some((&(piece, fits), rest)) = pieces.split_first() else {
        return position(setup)
            .and_then(|it| it.board_outcome())
            .is_some_and(|outcome| outcome.winner == Some(Color::White));
    };
    let is_blocker = pieces.iter().all(|(piece, _)| piece.color() == Color::Black);
    if is_blocker && position(setup).is_none_or(|it| it.check().is_none()) {
        return false;
    }
    bits::SIZE.squares().filter(|&square| fits(square)).any(|square| {
        if !setup.grid.is_vacant(square) {
            return false;
        }
        setup.grid.put(square, piece);
        let found = place::<R>(setup, options, rest);
        setup.grid.take(square);
        found
    })
}

/// Sets each piece on a random vacant square that suits it, and gives the position text.
pub fn scatter(dice: &mut Dice, mut grid: Grid, pieces: impl IntoIterator<Item = Placing>) -> String {
    for (piece, fits) in pieces {
        let vacant: Vec<_> = grid.size().squares().filter(|&square| grid.is_vacant(square) && fits(square)).collect();
        grid.put(dice.pick(&vacant), piece);
    }
    format!("{} {}", grid.placement(), dice.pick(&["w", "b"]))
}

/// Whether the game's own proof rules out a win for White with these pieces, wherever they stand.
pub fn is_ruled_out<R: Prospects>(pieces: &[Placing]) -> bool {
    let mut dice = Dice(1);
    let texts = std::iter::repeat_with(|| scatter(&mut dice, Grid::empty(bits::SIZE), pieces.iter().copied()));
    let positions = texts.filter_map(|text| super::oracle::valid::<R>(&text));
    positions.take(20).all(|position| position.proof(Color::White).is_some())
}
