//! The pieces on a board of any size, and the placement field of position text.

use super::piece::{Color, Kind, Piece};
use super::size::Size;
use super::square::Square;
use super::square_set::SquareSet;
use super::syntax_error::SyntaxError;

const EMPTY: u8 = 0;
const MISSING: u8 = b'*';
const MAX_SIDE: usize = 16;

/// What stands on each square of a board of any variant.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// By `Square::index`: a piece's ASCII letter, `EMPTY` or `MISSING`. Both of those are below `b'A'`.
    cells: [u8; 256],
}

impl Grid {
    pub const fn empty(size: Size) -> Self {
        Self { size, cells: [EMPTY; 256] }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn piece(&self, square: Square) -> Option<Piece> {
        let cell = self.cells[square.index()];
        (cell >= b'A').then_some(Piece(cell))
    }

    pub fn holds(&self, square: Square, piece: Piece) -> bool {
        self.cells[square.index()] == piece.0
    }

    pub fn color(&self, square: Square) -> Option<Color> {
        self.piece(square).map(Piece::color)
    }

    pub fn kind(&self, square: Square) -> Option<Kind> {
        self.piece(square).map(Piece::kind)
    }

    /// Whether the square has no piece and is not missing. It does not check the board's bounds.
    pub fn is_vacant(&self, square: Square) -> bool {
        self.cells[square.index()] == EMPTY
    }

    pub fn is_missing(&self, square: Square) -> bool {
        self.cells[square.index()] == MISSING
    }

    /// The square's symbol in position text: a letter or `*`.
    pub fn symbol(&self, square: Square) -> Option<char> {
        (!self.is_vacant(square)).then(|| self.cells[square.index()] as char)
    }

    pub fn put(&mut self, square: Square, piece: Piece) {
        self.cells[square.index()] = piece.0;
    }

    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece(square)?;
        self.cells[square.index()] = EMPTY;
        Some(piece)
    }

    pub fn remove_square(&mut self, square: Square) {
        self.cells[square.index()] = MISSING;
    }

    /// The ASCII letters on a file's first eight squares, with zero for a vacant one.
    pub(super) fn short_file(&self, file: usize) -> [u8; 8] {
        std::array::from_fn(|rank| self.cells[file * MAX_SIDE + rank])
    }

    pub(super) fn set_short_file(&mut self, file: usize, letters: [u8; 8]) {
        self.cells[file * MAX_SIDE..][..8].copy_from_slice(&letters);
    }

    /// The same board with each piece replaced, and with a vacant square for each missing one.
    #[inline]
    pub(super) fn map_pieces(&self, replace: impl Fn(Piece) -> Piece) -> Self {
        let mut cells = self.cells;
        for cell in &mut cells {
            *cell = if *cell >= b'A' { replace(Piece(*cell)).0 } else { EMPTY };
        }
        Self { size: self.size, cells }
    }

    /// Every piece, in square order.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.size.squares().filter_map(|square| Some((square, self.piece(square)?)))
    }

    pub fn squares_of(&self, color: Color) -> impl Iterator<Item = Square> {
        self.pieces().filter(move |(_, piece)| piece.color() == color).map(|(square, _)| square)
    }

    pub fn has(&self, piece: Piece) -> bool {
        self.cells.contains(&piece.0)
    }

    pub fn count(&self, piece: Piece) -> u32 {
        self.cells.iter().map(|&cell| u16::from(cell == piece.0)).sum::<u16>().into()
    }

    /// How many pieces there are.
    pub fn population(&self) -> u32 {
        self.cells.iter().map(|&cell| u16::from(cell >= b'A')).sum::<u16>().into()
    }

    pub fn find(&self, piece: Piece) -> SquareSet {
        self.size.squares().filter(|&square| self.holds(square, piece)).collect()
    }

    pub fn missing(&self) -> SquareSet {
        if !self.cells.contains(&MISSING) {
            return SquareSet::default();
        }
        self.size.squares().filter(|&square| self.is_missing(square)).collect()
    }

    /// The squares on which the two grids differ.
    pub fn differences(&self, other: &Self) -> SquareSet {
        let (ours, theirs) = (self.cells.as_chunks::<16>().0, other.cells.as_chunks::<16>().0);
        let mut squares = SquareSet::default();
        for (file, (ours, theirs)) in (0..self.size.files).zip(ours.iter().zip(theirs)) {
            if ours != theirs {
                let ranks = (0..16).filter(|&rank| ours[rank] != theirs[rank]);
                squares.extend(ranks.map(|rank| Square::new(file, rank as u8)));
            }
        }
        squares
    }

    /// Reads a placement of any rectangular shape.
    #[inline(never)]
    pub fn parse(text: &str, letters: &[Kind]) -> Result<Self, Vec<SyntaxError>> {
        let ranks = count_slashes(text) + 1;
        if ranks > MAX_SIDE {
            return Err(vec![SyntaxError::TooManyRanks(ranks)]);
        }
        let mut is_symbol = [false; 256];
        for symbol in letters.iter().flat_map(|kind| Color::BOTH.map(|color| kind.of(color).0)).chain([MISSING]) {
            is_symbol[usize::from(symbol)] = true;
        }
        let mut grid = Self::empty(Size::new(0, ranks as u8));
        let mut errors = Vec::new();
        let mut widths = [0; MAX_SIDE];
        let mut rank = ranks - 1;
        // The squares read so far on this rank, and the number of empty ones that is being read.
        let (mut width, mut run) = (0usize, 0usize);
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            if is_symbol[usize::from(byte)] {
                width += std::mem::take(&mut run);
                if width < MAX_SIDE {
                    grid.cells[width * MAX_SIDE + rank % MAX_SIDE] = byte;
                }
                width += 1;
            } else if byte.is_ascii_digit() {
                if run == 0 && byte == b'0' {
                    note(&mut errors, SyntaxError::ZeroRun { rank: rank + 1 });
                }
                run = (run * 10 + usize::from(byte - b'0')).min(9999);
            } else if byte == b'/' {
                widths[rank] = std::mem::take(&mut width) + std::mem::take(&mut run);
                rank -= 1;
            } else if let Some(symbol) = text.get(at..).and_then(|rest| rest.chars().next()) {
                // `get` fails inside a character of several bytes, so each is reported once.
                note(&mut errors, SyntaxError::UnknownPiece { symbol, rank: rank + 1 });
                width += std::mem::take(&mut run) + 1;
            }
        }
        widths[0] = width + run;
        grid.size.files = common_width(&widths[..ranks], &mut errors);
        if errors.is_empty() { Ok(grid) } else { Err(errors) }
    }

    pub fn write(&self, out: &mut String) {
        // Room for a full board and its slashes. `% ROOM` and `% MAX_SIDE` change no index, and spare bounds checks.
        const ROOM: usize = 512;
        let (mut text, mut length) = ([0; ROOM], 0);
        let mut put = |byte| {
            text[length % ROOM] = byte;
            length += 1;
        };
        let mut push = |run: u8, symbol| {
            match run {
                0 => {}
                1..10 => put(b'0' + run),
                _ => {
                    put(b'1');
                    put(b'0' + run - 10);
                }
            }
            put(symbol);
        };
        let files = self.cells.as_chunks::<MAX_SIDE>().0;
        for rank in (0..self.size.ranks).rev() {
            let mut run = 0;
            for file in &files[..self.size.files.into()] {
                match file[usize::from(rank) % MAX_SIDE] {
                    EMPTY => run += 1,
                    symbol => push(std::mem::take(&mut run), symbol),
                }
            }
            push(run, b'/');
        }
        out.push_str(str::from_utf8(&text[..length - 1]).expect("a placement is ASCII"));
    }

    pub fn placement(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }
}

#[cold]
#[inline(never)]
fn note(errors: &mut Vec<SyntaxError>, error: SyntaxError) {
    errors.push(error);
}

/// Counts in chunks of 255 bytes, so that each count fits in a `u8` and the compiler can vectorise the sum.
fn count_slashes(text: &str) -> usize {
    let count = |bytes: &[u8]| bytes.iter().map(|&byte| u8::from(byte == b'/')).sum::<u8>();
    text.as_bytes().chunks(u8::MAX.into()).map(|bytes| usize::from(count(bytes))).sum()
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
