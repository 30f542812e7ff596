//! The first field of position text: the pieces, rank by rank.

use super::syntax_error::SyntaxError;
use crate::board::{Grid, Kind, Piece, Size, Square};

const MAX_SIDE: usize = 16;

/// Reads a placement of any rectangular shape, with the pieces that have these letters.
pub fn read_placement(text: &str, letters: &[Kind]) -> Result<Grid, Vec<SyntaxError>> {
    let ranks = 1 + text.bytes().filter(|&byte| byte == b'/').count();
    if ranks > MAX_SIDE {
        return Err(vec![SyntaxError::TooManyRanks(ranks)]);
    }
    let (mut grid, mut errors) = (Grid::empty(Size::new(MAX_SIDE as u8, ranks as u8)), Vec::new());
    let mut widths = [0; MAX_SIDE];
    for (rank, symbols) in (0..ranks).rev().zip(text.split(['/'])) {
        widths[rank] = read_rank(symbols, rank, letters, &mut grid, &mut errors);
    }
    let files = common_width(&widths[..ranks], &mut errors);
    if errors.is_empty() { Ok(grid.with_files(files)) } else { Err(errors) }
}

/// Gives how many squares the rank has.
fn read_rank(symbols: &str, rank: usize, letters: &[Kind], grid: &mut Grid, errors: &mut Vec<SyntaxError>) -> usize {
    // The squares read so far, and the number of empty ones that is being read.
    let (mut width, mut run) = (0, 0);
    for symbol in symbols.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            if run == 0 && digit == 0 {
                errors.push(SyntaxError::ZeroRun { rank: rank + 1 });
            }
            run = (run * 10 + digit as usize).min(9999);
            continue;
        }
        width += std::mem::take(&mut run);
        // A rank that is too wide is refused, so it does not matter where the rest of it goes.
        let square = Square::new(width.min(MAX_SIDE - 1) as u8, rank as u8);
        match Piece::from_letter(symbol).filter(|piece| letters.contains(&piece.kind())) {
            Some(piece) => grid.put(square, piece),
            None if symbol == '*' => grid.remove_square(square),
            None => errors.push(SyntaxError::UnknownPiece { symbol, rank: rank + 1 }),
        }
        width += 1;
    }
    width + run
}

/// The width that most ranks have, so that the errors blame the odd ones out.
fn common_width(widths: &[usize], errors: &mut Vec<SyntaxError>) -> u8 {
    let votes = |width: &usize| widths.iter().filter(|other| *other == width).count();
    let mut files = widths[0];
    if votes(&files) < widths.len() {
        files = widths.iter().copied().max_by_key(votes).expect("there is a rank");
        let odd = widths.iter().enumerate().rev().filter(|(_, width)| **width != files);
        errors.extend(odd.map(|(rank, &width)| SyntaxError::RaggedRank { rank: rank + 1, width, files }));
    }
    if !(1..=MAX_SIDE).contains(&files) {
        errors.push(SyntaxError::Width(files));
    }
    files.min(MAX_SIDE) as u8
}

impl Grid {
    /// The first field of position text.
    pub fn placement(&self) -> String {
        let mut text = Vec::with_capacity(128);
        for rank in (0..self.size().ranks).rev() {
            let mut run = 0;
            for file in 0..self.size().files {
                match self.symbol(Square::new(file, rank)) {
                    None => run += 1,
                    Some(symbol) => {
                        write_run(std::mem::take(&mut run), &mut text);
                        text.push(symbol as u8);
                    }
                }
            }
            write_run(run, &mut text);
            text.push(b'/');
        }
        text.pop();
        String::from_utf8(text).expect("a placement is ASCII")
    }
}

/// Writes a number of empty squares, which is 16 at most.
fn write_run(run: u8, text: &mut Vec<u8>) {
    if run >= 10 {
        text.push(b'1');
    }
    if run > 0 {
        text.push(b'0' + run % 10);
    }
}
