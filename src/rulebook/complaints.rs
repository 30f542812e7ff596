//! Sentences about input that cannot be used. Errors are for programmers, and are in English.

use super::speaker::Subject;
use super::{Lang, Speaker};
use crate::board::{Fault, MAX_COUNTER, MAX_POSITION_BYTES};
use crate::game::Refusal;
use crate::variants::{Domain, OptionFault};

pub const MAX_FAULTS: usize = 20;
const MAX_ECHO: usize = 80;

/// A user's text, with nothing in it that could drive a terminal or forge a log line.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, "\u{fffd}")
}

/// A user's text, printable and cut short.
pub fn echo(text: &str) -> String {
    let mut ends = text.char_indices().map(|(at, _)| at).skip(MAX_ECHO - 1);
    match (ends.next(), ends.next()) {
        (Some(cut), Some(_)) => printable(&text[..cut]) + "…",
        _ => printable(text),
    }
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", echo(text))
}

/// The sentence for a name that is none of the `known` ones.
pub fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    let typed = echo(name).to_lowercase();
    let distance = |known: &&&str| strsim::damerau_levenshtein(&typed, &known.to_lowercase());
    let unknown = format!("Unknown {what} {}.", quote(name));
    match known.iter().min_by_key(distance) {
        None => format!("{unknown} None is taken here."),
        Some(nearest) if known.len() > 16 => format!("{unknown} The nearest is \"{nearest}\"."),
        Some(nearest) => format!("{unknown} The nearest is \"{nearest}\". Known: {}.", known.join(", ")),
    }
}

impl Speaker {
    pub fn option_fault(&self, name: &str, value: &str, fault: &OptionFault) -> String {
        match fault {
            OptionFault::Unknown => {
                let known: Vec<_> = self.spec.options.iter().map(|option| option.name).collect();
                unknown(&format!("{} option", self.spec.id), name, &known)
            }
            OptionFault::Repeated => format!("The option {} is given twice.", quote(name)),
            OptionFault::Value(option) => {
                let wanted = match option.domain {
                    Domain::Count { least } => format!("0 (off) or a whole number from {least} to {MAX_COUNTER}"),
                    Domain::Choice(choices) => format!("one of {}", choices.join(", ")),
                };
                format!("The option \"{name}\" must be {wanted}, not {}.", quote(value))
            }
        }
    }

    /// A sentence for each fault of a position, up to [`MAX_FAULTS`].
    pub fn refusal(&self, refusal: &Refusal) -> Vec<String> {
        let english = Self { lang: Lang::En, ..*self };
        let faults = refusal.objections.faults.iter().map(|fault| english.fault(fault));
        let findings = refusal.board.iter().flat_map(|(grid, side)| {
            let findings = refusal.objections.findings.iter();
            findings.map(move |finding| english.sentence(&Subject { finding, grid, side: *side, quote: "" }))
        });
        faults.chain(findings).take(MAX_FAULTS).collect()
    }

    fn fault(&self, fault: &Fault) -> String {
        const SHAPE: &str = "Position text is: placement, side, -, -, clock, move number, tags.";
        let game = self.words.name.en;
        match fault {
            Fault::Empty => "The position is empty. Leave it out, or send \"startpos\", for the start.".into(),
            Fault::TooLong(bytes) => format!("The position has {bytes} bytes; the limit is {MAX_POSITION_BYTES}."),
            Fault::TooManyRanks(ranks) => format!("The placement has {ranks} ranks; no board has more than 16."),
            Fault::Width(files) => format!("The placement has {files} files; a board has from 1 to 16."),
            Fault::RaggedRank { rank, width, files } => {
                format!("Rank {rank} has {width} squares, but the other ranks have {files}.")
            }
            Fault::ZeroRun { rank } => format!("Rank {rank} has a run of empty squares that begins with 0."),
            Fault::UnknownPiece { symbol, rank } => {
                let letters: String = self.words.pieces.iter().map(|piece| piece.kind.letter()).collect();
                format!("Rank {rank} has {}, which is no piece of {game} ({letters}).", quote(&symbol.to_string()))
            }
            Fault::WrongSize { found, wanted } => format!(
                "The placement has {} files and {} ranks, but {game} is played on {}×{}.",
                found.files, found.ranks, wanted.files, wanted.ranks
            ),
            Fault::MissingSquare(square) => format!("{square} is marked \"*\", but {game} has no missing squares."),
            Fault::NoSide => "The side to move is missing: add \" w\" or \" b\" after the placement.".into(),
            Fault::Side(text) => format!("The side to move must be \"w\" or \"b\", not {}.", quote(text)),
            Fault::Castling(text) => format!("The castling field must be \"-\", not {}. {SHAPE}", quote(text)),
            Fault::EnPassant(text) => format!("The en passant field must be \"-\", not {}. {SHAPE}", quote(text)),
            Fault::Clock(text) => format!("The clock must be a number from 0 to {MAX_COUNTER}, not {}.", quote(text)),
            Fault::MoveNumber(text) => {
                format!("The move number must be a number from 1 to {MAX_COUNTER}, not {}.", quote(text))
            }
            Fault::ExtraField(text) => format!("{} is one field too many. {SHAPE}", quote(text)),
            Fault::UnknownTag(name) => unknown(&format!("{} tag", self.spec.id), name, self.spec.tags),
            Fault::RepeatedTag(tag) => format!("The tag \"{tag}\" is given twice."),
            Fault::TagSquare { tag, value } => {
                format!("The tag \"{tag}\" has {}, which is no square of this board.", quote(value))
            }
            Fault::TagValue { tag, value, known } => unknown(&format!("\"{tag}\" value"), value, known),
        }
    }
}
