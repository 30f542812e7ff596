//! An illegal move, as answers give it.

use serde::Serialize;

use crate::board::Square;
use crate::game::{BadMove, Variant};
use crate::rules;
use crate::text::{Lang, echo};

/// Why a move is illegal.
#[derive(Clone, Debug, Serialize, utoipa::ToSchema)]
pub struct Violation {
    /// The id of the rule that is broken. An open set.
    pub rule: &'static str,
    /// The step at fault, counted from zero among the steps as they were sent.
    pub step: usize,
    /// The squares that the message is about.
    pub squares: Vec<Square>,
    /// A sentence about this very position.
    pub message: String,
    /// Where the rule is explained.
    pub url: String,
    /// In a replay or a history: the move's place in `moves`, from zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    /// In a replay or a history: the move as it was sent.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

pub fn rule_url(variant: &Variant, id: &str) -> String {
    ["/v1/", variant.id(), "/rules/", id].concat()
}

impl Violation {
    pub fn new(violation: &rules::Violation, variant: &Variant, lang: Lang) -> Self {
        Self {
            rule: violation.rule,
            step: violation.step,
            squares: violation.squares.clone(),
            message: violation.message.text(lang),
            url: rule_url(variant, violation.rule),
            ply: None,
            text: None,
        }
    }

    /// For the move that is refused after `ply` legal ones.
    pub fn of_bad_move(bad: &BadMove, ply: usize, variant: &Variant, lang: Lang) -> Self {
        // A move that could be read is short and harmless; any other text is cut.
        let text = if bad.violation.is_unreadable() { echo(&bad.text) } else { bad.text.clone() };
        Self { ply: Some(ply), text: Some(text), ..Self::new(&bad.violation, variant, lang) }
    }
}
