//! What can be known of a variant without a position.

use super::captures::Capture;
use super::laws::Laws;
use super::options::{OptionSpec, Options};
use super::rulebook::Entry;
use crate::board::{Color, Kind, Size, Square};
use crate::notation::Setup;
use crate::notation::move_text::MAX_MOVE_BYTES;
use crate::notation::token::{Dialect, Wing};
use crate::text::{Lang, Localizer, Message, Wording, keys};

pub struct Spec {
    pub id: &'static str,
    /// Its English name, then any others that it is found by.
    pub names: &'static [&'static str],
    /// Where the inventor publishes the rules.
    pub source_url: &'static str,
    /// The `source` of the rules that are not our rulings.
    pub authority: &'static str,
    pub start: &'static str,
    /// Whether the start is ours and not the inventor's.
    pub reconstructed: bool,
    /// For a variant with many starting arrays.
    pub arrays: Option<Arrays>,
    pub size: Size,
    /// Whether a position may bring a board of its own, with missing squares.
    pub any_board: bool,
    pub dialect: Dialect,
    /// Moves to show to someone whose move could not be read.
    pub sample_moves: &'static str,
    /// In a variant with castling, the squares that a picture lights for `O-O` or `O-O-O`.
    pub castling: Option<fn(Color, Wing) -> [Square; 2]>,
    /// Whether a step may name a piece to change into.
    pub promotion: bool,
    /// The tags of its position text.
    pub tags: &'static [&'static str],
    pub options: &'static [OptionSpec],
    /// The values of its option `laws`, the default first. Empty in a variant without that option.
    pub laws: &'static [Laws],
    /// Sets the options that a start shows by itself, such as the army of an array.
    pub options_of_start: fn(&Setup, &mut Options),
    /// Whether a dead position has ended the game already, so that no later ending can win it. Else it needs a claim.
    pub dead_position_ends_game: bool,
    /// Whether a position has few enough whole moves to count them.
    pub countable: bool,
    /// Whether perft counts on after a draw on the board, as every published table for chess does.
    pub perft_plays_on: bool,
    /// Whether a setup has castling rights that this variant drops, and that a related one would keep.
    pub drops_rights: fn(&Setup) -> bool,
    /// The pieces of which one alone never wins on time under `timeout=lone-minor`.
    pub minor_pieces: &'static [Kind],
    pub pgn: PgnStyle,
    pub wording: &'static Wording,
    pub rulebook: &'static [&'static [Entry]],
    /// How players ask for this variant's entries, in the form of `rules/search-words.txt`.
    pub search_words: &'static str,
    /// What players say for this variant's words, in the form of `rules/synonyms.txt`.
    pub synonyms: &'static str,
    pub pieces: &'static [PieceSpec],
    /// Whether the first kind of piece can capture the second.
    pub capture: fn(Kind, Kind) -> Capture,
    /// The King, Flag or President.
    pub royal: Kind,
    /// The piece whose letter is left out in short notation.
    pub unlettered: Option<Kind>,
    /// The squares on which players put the Kings to tell an electronic board the result.
    pub centre: &'static [Square],
    /// The marks that its pieces and squares can have.
    pub marks: &'static [&'static str],
    pub look: Look,
}

pub struct Arrays {
    /// They are numbered from zero.
    pub count: u32,
    /// The position text of the array that one word names, or why it names none.
    pub position: fn(&str) -> Result<String, Message>,
}

pub struct PgnStyle {
    /// `None` for chess, which PGN assumes when there is no `Variant` tag.
    pub variant_tag: Option<&'static str>,
    /// Whether the `FEN` tag is written even for the variant's own starting position.
    pub always_fen: bool,
    /// Whether a record of this variant could be mistaken for chess if its `Variant` tag were left out.
    pub passes_for_untagged: bool,
    /// Whether a record with no `Variant` tag that starts from this setup can only be of this variant.
    pub owns_start: fn(&Setup) -> bool,
}

impl PgnStyle {
    /// For a variant whose records always have both a `Variant` and a `FEN` tag.
    pub const fn tagged(variant_tag: &'static str) -> Self {
        Self { variant_tag: Some(variant_tag), always_fen: true, passes_for_untagged: false, owns_start: |_| false }
    }
}

/// A kind of piece, and its picture as SVG paths in a 48×48 box.
pub struct PieceSpec {
    pub kind: Kind,
    pub id: &'static str,
    /// Our rough guess at its worth, in the weakest piece of its variant.
    pub worth: u32,
    /// The words that move text may have in place of the piece's letter. Stored games rely on them, so they stay
    /// as they are when a translation changes.
    pub spellings: &'static [&'static str],
    pub outline: &'static str,
    /// Drawn over the outline, in the contrasting colour.
    pub lines: &'static str,
}

/// What a picture of the board shows beside the pieces.
pub struct Look {
    pub a1_is_light: bool,
    /// Whether each half of the board belongs to a side.
    pub territories: bool,
    pub badges: &'static [Badge],
    pub gauge: Option<Gauge>,
}

impl Look {
    pub const PLAIN: Self = Self { a1_is_light: false, territories: false, badges: &[], gauge: None };
}

/// How a mark on a piece is drawn.
pub struct Badge {
    pub mark: &'static str,
    /// Its centre in the square's 48×48 box.
    pub at: (u32, u32),
    pub color: &'static str,
    /// An SVG path, so that the badge can be told without its colour.
    pub sign: &'static str,
}

/// A row of lamps under the board, lit up to the value of a fact.
pub struct Gauge {
    pub fact: &'static str,
    /// Each value and its colour, from the lowest.
    pub levels: &'static [(&'static str, &'static str)],
}

impl Spec {
    pub fn localizer(&self, lang: Lang) -> Localizer {
        self.wording.localizer(lang)
    }

    /// The message, made ready to be shown to a user of the library.
    pub fn in_its_words(&self, message: Message) -> Message {
        message.in_words_of(self.wording)
    }

    pub fn name() -> Message {
        Message::composed("game-name".into())
    }

    pub fn summary() -> Message {
        Message::composed("game-summary".into())
    }

    pub fn credit() -> Message {
        Message::composed("game-credit".into())
    }

    pub fn has_rule(&self, id: &str) -> bool {
        self.rulebook.iter().copied().flatten().any(|entry| entry.id == id)
    }

    /// Replaces each spelled-out piece in move text with its letter: `车c3` becomes `Rc3`.
    #[cold]
    pub fn with_letters(&self, text: &str) -> String {
        let mut text = text.to_owned();
        // No spelling is ASCII, and text that is too long for a move must stay too long.
        if text.is_ascii() || text.len() > MAX_MOVE_BYTES {
            return text;
        }
        for piece in self.pieces {
            for spelling in piece.spellings {
                if text.contains(spelling) {
                    text = text.replace(spelling, &piece.kind.letter().to_string());
                }
            }
        }
        text
    }

    /// `None` for a letter that is no piece of this variant.
    pub fn find_piece(&self, kind: Kind) -> Option<&'static PieceSpec> {
        self.pieces.iter().find(|piece| piece.kind == kind)
    }

    /// For a piece that stands on a board of this variant.
    pub fn piece(&self, kind: Kind) -> &'static PieceSpec {
        self.find_piece(kind).expect("a board holds only its game's pieces")
    }
}

impl Entry {
    pub fn title(&self, spec: &Spec) -> Message {
        let piece = spec.pieces.iter().find(|piece| piece.id == self.id);
        piece.map_or_else(|| Message::composed(format!("rule-{}", self.id)), PieceSpec::name)
    }

    pub fn text(&self, spec: &Spec) -> Message {
        match spec.pieces.iter().find(|piece| piece.id == self.id) {
            Some(piece) if self.has_note => piece.description().then(Message::composed(format!("note-{}", self.id))),
            Some(piece) => piece.description(),
            None => Message::composed(format!("rule-{}.text", self.id)),
        }
    }
}

impl PieceSpec {
    pub fn name(&self) -> Message {
        Message::composed(["piece-", self.id].concat())
    }

    /// How it moves and captures. It completes the sentence "The piece ...".
    pub fn gait(&self) -> Message {
        Message::composed(["piece-", self.id, ".gait"].concat())
    }

    /// The same as a whole sentence.
    pub fn description(&self) -> Message {
        let letter = self.kind.letter().to_string();
        Message::new(keys::PIECE_ENTRY).with("name", self.name()).with("letter", letter).with("gait", self.gait())
    }
}
