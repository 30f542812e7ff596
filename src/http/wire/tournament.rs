//! Verdicts on whole games and on many at once.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Adjudication, Options, Resume, State, Violation, as_map};
use crate::catalog::Table;
use crate::game::{Claim, Verdict};
use crate::http::problem::Problem;
use crate::pgn::Summary;
use crate::rulebook::{Lang, Speaker, echo};

/// The verdict on a whole game. The state and `resume` are those after its legal moves.
#[derive(Serialize, ToSchema)]
pub struct Replay {
    /// Every move is legal and the claim is not contradicted.
    pub valid: bool,
    /// How many moves were legal.
    pub plies: usize,
    /// The first bad move, with its `ply` and `move`. `unreadable-move` and `ambiguous-move` are rule ids here.
    #[schema(required)]
    pub violation: Option<Violation>,
    /// `confirmed`, `contradicted`, or `unverified` when there is no outcome to hold it against. Null without a claim.
    #[schema(required)]
    pub claim: Option<&'static str>,
    #[serde(flatten)]
    pub state: State,
    resume: Resume,
    /// Each legal ply, if `detail` was asked for.
    #[schema(required)]
    pub detail: Option<Vec<Ply>>,
    /// The legal moves as a PGN game. It is left out in the answers of `/v1/pgn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pgn: Option<String>,
}

impl Replay {
    pub fn new(table: &Table, verdict: &Verdict, speaker: Speaker) -> Self {
        let violation = verdict.bad_move.as_ref().map(|bad| {
            // A move that could be read is short and harmless; any other text is cut.
            let text = if bad.violation.is_unreadable() { echo(&bad.text) } else { bad.text.clone() };
            Violation::new(&bad.violation, speaker).at_ply(bad.ply, text)
        });
        Self {
            valid: verdict.is_valid(),
            plies: verdict.plies,
            violation,
            claim: verdict.claim.map(Claim::id),
            state: State::new(table, speaker),
            resume: Resume::new(table),
            detail: None,
            pgn: None,
        }
    }
}

/// One legal move of a game.
#[derive(Serialize, ToSchema)]
pub struct Ply {
    /// The move in canonical form.
    #[serde(rename = "move")]
    pub canonical: String,
    /// The move as people write it.
    pub notation: String,
    /// The position after it.
    pub position: String,
}

/// The answers to a batch. It is written one result at a time, so this is only its schema.
#[derive(ToSchema)]
#[expect(dead_code)]
pub struct BatchAnswer {
    /// In the order of the requests.
    results: Vec<BatchResult>,
}

/// The answer to one entry of a batch. One of the two fields is null.
#[derive(Serialize, ToSchema)]
pub struct BatchResult {
    #[schema(required)]
    pub adjudication: Option<Adjudication>,
    #[schema(required, value_type = Option<Problem>)]
    pub error: Option<Box<Problem>>,
}

/// The audit of a PGN file. It is written one game at a time, so this is only its schema.
#[derive(ToSchema)]
#[expect(dead_code)]
pub struct PgnAnswer {
    /// In the order of the file.
    games: Vec<PgnGame>,
    summary: PgnSummary,
}

/// The audit of one game of a file. Either `replay` or `error` is null.
#[derive(Serialize, ToSchema)]
pub struct PgnGame {
    /// The file, in the output of the `audit` command only.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(ignore)]
    pub file: Option<String>,
    /// The line on which the game starts, from 1.
    pub line: usize,
    #[serde(serialize_with = "as_map")]
    #[schema(value_type = BTreeMap<String, String>)]
    pub tags: Vec<(String, String)>,
    /// The id of the game that was played; null with an `error`.
    #[schema(required)]
    pub variant: Option<&'static str>,
    /// Every option as it was used, defaults included; null with an `error`.
    #[schema(required)]
    pub options: Option<Options>,
    #[schema(required)]
    pub replay: Option<Replay>,
    /// With `with_moves`: the legal moves, as the file has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// Why the game cannot be read. Such a game counts as invalid.
    #[schema(required, value_type = Option<Problem>)]
    pub error: Option<Box<Problem>>,
}

/// The counts of an audit.
#[derive(Serialize, ToSchema)]
pub struct PgnSummary {
    games: usize,
    valid: usize,
    invalid: usize,
    /// The valid games whose claimed result has no outcome to be held against.
    unverified: usize,
}

impl From<Summary> for PgnSummary {
    fn from(summary: Summary) -> Self {
        Self { games: summary.games(), valid: summary.valid, invalid: summary.invalid, unverified: summary.unverified }
    }
}

impl PgnSummary {
    pub fn line(&self, lang: Lang) -> String {
        let Self { games, valid, invalid, unverified } = self;
        let noun = if *games == 1 { "game" } else { "games" };
        match lang {
            Lang::En => {
                format!("{games} {noun}: {valid} valid ({unverified} with an unverified result), {invalid} invalid")
            }
            Lang::Zh => {
                format!("共 {games} 局：{valid} 局有效（其中 {unverified} 局的结果无法核实），{invalid} 局无效")
            }
        }
    }
}
