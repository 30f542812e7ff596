//! How people miswrite a move, and what each way costs.
//!
//! A cost is ten times the natural logarithm of how unlikely something is, so costs add where chances multiply: 23 is one
//! in ten, 46 one in a hundred and 69 one in a thousand. docs/repair.md says where the chances come from.

use crate::board::Kind;

pub type Cost = u32;

/// What is cheaper than this is a habit of the writer's, such as not saying which Rook, and no slip.
pub const LEAST_SLIP: Cost = 45;

// One coordinate of a square.
pub const LOOK_ALIKE_FILE: Cost = 47;
pub const NEIGHBOUR: Cost = 57;
pub const LOOK_ALIKE_RANK: Cost = 62;
/// The board was counted from the wrong side, as Black often does.
pub const MIRRORED: Cost = 62;
pub const OTHER_LINE: Cost = 73;
/// Pairs of files, of ranks and of piece letters that are taken for each other in handwriting.
pub const ALIKE_FILES: [[u8; 2]; 6] = [*b"ac", *b"ad", *b"ag", *b"bd", *b"bh", *b"ce"];
pub const ALIKE_RANKS: [[u8; 2]; 6] = [[1, 7], [2, 7], [3, 5], [3, 8], [5, 8], [6, 8]];
pub const ALIKE_PIECES: [[u8; 2]; 1] = [*b"BR"];

// These arise only where there is a choice, and are common there.
/// Two pieces could make the move, and the sheet does not say which.
pub const AMBIGUOUS: Cost = 20;
pub const WRONG_ONE_OF_TWO: Cost = 45;
pub const WRONG_WING: Cost = 45;
pub const USUAL_PROMOTION: Kind = Kind(b'Q');
pub const UNNAMED_PROMOTION: Cost = 25;
pub const WRONG_PROMOTION: Cost = 56;
pub const WRONG_VICTIM: Cost = 45;
/// The text is one legal move, and fits this other one too.
pub const ALSO_FITS: Cost = 55;
/// A Pawn's capture without the Pawn's file.
pub const NO_PAWN_FILE: Cost = 55;
/// The least that a move costs which is written as another legal move.
pub const CHEAPEST_OTHER_MOVE: Cost = 45;

pub const LOOK_ALIKE_PIECE: Cost = 50;
pub const WRONG_PIECE: Cost = 67;
/// A Bishop for the b-Pawn, or the other way round.
pub const WRONG_CASE: Cost = 50;
pub const WRONG_VERB: Cost = 65;
pub const SQUARES_REVERSED: Cost = 85;
/// A writer who gets one thing wrong is likelier to get another wrong in the same move. Each further one costs this less.
pub const SAME_LAPSE: Cost = 10;
/// A writer who has taken two files or two ranks for each other is likelier to do so again. Each further time costs this less.
pub const HABIT: Cost = 14;
/// A step that has nothing to do with what is written.
pub const UNRELATED: Cost = 140;
/// The same for a whole move, and for each further one in a row. Players who are short of time scribble many.
pub const SCRAMBLE: Cost = 125;
pub const LONGER_SCRAMBLE: Cost = 70;

// What cannot be read. A word that is no move must be wrong, so all that counts is how its readings compare.
/// Each of the moves that a `?` could be.
pub const BLANK: Cost = 30;
/// Each of the moves that a word is one character away from.
pub const RESPELT: Cost = 10;
/// Each of the other moves that such a word could be.
pub const SCRAWL: Cost = 45;
/// A step of a turn is not written, or one is written that was not made.
pub const STRAY_STEP: Cost = 100;

// Moves out of their places. Which move was left out is unknown, and that is part of the cost.
pub const LEFT_OUT: Cost = 95;
pub const SECOND_LEFT_OUT: Cost = 32;
pub const DOUBLED: Cost = 60;
pub const STRAY_MOVE: Cost = 120;
pub const TWO_STRAY_MOVES: Cost = 170;
/// Each move after the second of a stretch that is left out, doubled or stray.
pub const LONGER_STRETCH: Cost = 8;
pub const SWAPPED: Cost = 72;
/// Each move that one of two sheets has after the other has ended.
pub const ENDED_EARLY: Cost = 10;

// Where illegal moves may have stood. Overlooking a check is commoner than any one slip of the pen, and a wrong move is rarer.
pub const STOOD_EASILY_MISSED: Cost = 40;
pub const STOOD: Cost = 70;

// Evidence, which by itself is no edit.
pub const FALSE_MARK: Cost = 58;
/// On a sheet that has that mark about as often as games do.
pub const UNMARKED_CAPTURE: Cost = 35;
pub const UNMARKED_CHECK: Cost = 20;
/// The sheet says which piece moved, though only one could.
pub const NEEDLESS_ORIGIN: Cost = 20;
/// The text is plain notation, and was meant as shorthand.
pub const OTHER_MEANING: Cost = 20;
/// The Queen's Rook or Knight stands beyond the King's.
pub const CROSSED_OVER: Cost = 30;
/// The move numbers jump, and no move is missing.
pub const MISNUMBERED: Cost = 50;
pub const RESULT_CONTRADICTED: Cost = 100;

/// What it costs that a player throws away this many Pawns' worth of material. Sacrifices and poisoned Pawns are common.
pub fn oversight(pawns: u32) -> Cost {
    match pawns {
        0 => 0,
        1 => 4,
        2 => 10,
        3..=5 => 16,
        _ => 22,
    }
}
/// Players move a piece back, or to the rim, a little less often than they could.
pub const AIMLESS: Cost = 2;
