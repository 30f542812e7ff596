//! Changes to a text, as spans with their new text.

use std::collections::VecDeque;
use std::ops::Range;

/// New text in the place of a span. A list of them is in order, and none overlaps another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

impl Splice {
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

pub fn apply(text: &str, splices: &[Splice]) -> String {
    let (mut changed, mut copied) = (String::with_capacity(text.len()), 0);
    for splice in splices {
        changed.extend([&text[copied..splice.span.start], &splice.text]);
        copied = splice.span.end;
    }
    changed + &text[copied..]
}

/// Which stretches of a text that has been changed several times are still the original's.
pub struct Lineage {
    original_length: usize,
    /// The text from start to end.
    pieces: VecDeque<Piece>,
}

#[derive(Clone, Copy)]
struct Piece {
    length: usize,
    /// Where it stood in the original. `None` for new text.
    origin: Option<usize>,
}

impl Lineage {
    pub fn new(length: usize) -> Self {
        Self { original_length: length, pieces: [Piece { length, origin: Some(0) }].into() }
    }

    /// Follows some splices of the text as it now is.
    pub fn follow(&mut self, splices: &[Splice]) {
        let (mut changed, mut passed) = (VecDeque::new(), 0);
        for splice in splices {
            self.take(splice.span.start - passed, |piece| changed.push_back(piece));
            self.take(splice.span.len(), drop);
            changed.push_back(Piece { length: splice.text.len(), origin: None });
            passed = splice.span.end;
        }
        changed.append(&mut self.pieces);
        self.pieces = changed;
    }

    /// Takes this many bytes off the front.
    fn take(&mut self, mut length: usize, mut see: impl FnMut(Piece)) {
        while length > 0
            && let Some(piece) = self.pieces.pop_front()
        {
            if piece.length > length {
                self.pieces
                    .push_front(Piece { length: piece.length - length, origin: piece.origin.map(|at| at + length) });
            }
            see(Piece { length: piece.length.min(length), ..piece });
            length = length.saturating_sub(piece.length);
        }
    }

    /// The splices that turn the original into `text`, which is what it has become.
    pub fn splices(&self, text: &str) -> Vec<Splice> {
        let end = Piece { length: 0, origin: Some(self.original_length) };
        // Where the last stretch of the original ended, there and in `text`.
        let (mut splices, mut kept_to, mut new_from, mut at) = (Vec::new(), 0, 0, 0);
        for piece in self.pieces.iter().chain([&end]) {
            if let Some(origin) = piece.origin {
                if origin > kept_to || at > new_from {
                    splices.push(Splice::new(kept_to..origin, &text[new_from..at]));
                }
                (kept_to, new_from) = (origin + piece.length, at + piece.length);
            }
            at += piece.length;
        }
        splices
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splices_of_splices_are_splices_of_the_original() {
        let (original, mut lineage) = ("1. e4 e5 2. Nf4 *", Lineage::new(17));
        let mut text = original.to_owned();
        for splices in [
            vec![Splice::new(12..15, "Nf3 {was Nf4}"), Splice::insert(17, "\n")],
            vec![Splice::new(0..3, ""), Splice::new(15..25, "")],
        ] {
            lineage.follow(&splices);
            text = apply(&text, &splices);
        }
        assert_eq!(text, "e4 e5 2. Nf3 *\n");
        assert_eq!(
            lineage.splices(&text),
            [Splice::new(0..3, ""), Splice::new(12..15, "Nf3"), Splice::insert(17, "\n")]
        );
    }
}
