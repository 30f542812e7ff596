use serde::Serialize;

use crate::board::Label;
use crate::rules::{self, Spec};
use crate::text::Lang;

/// Why a move is illegal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Violation {
    /// The id of the rule that is broken. An open set.
    pub rule: &'static str,
    /// The step at fault, counted from zero among the steps as they were sent.
    pub step: usize,
    /// The squares that the message is about.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    squares: Vec<Label>,
    /// A sentence about this very position.
    pub message: String,
    /// Where the rule is explained.
    url: String,
    /// In a replay or a history: the move's place in `moves`, from zero.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ply: Option<usize>,
    /// In a replay or a history: the move as it was sent.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

pub fn rule_url(spec: &Spec, id: &str) -> String {
    ["/v1/", spec.id, "/rules/", id].concat()
}

impl Violation {
    pub fn new(violation: &rules::Violation, spec: &Spec, lang: Lang) -> Self {
        Self {
            rule: violation.rule(),
            step: violation.step,
            squares: violation.finding.squares().labels(),
            message: spec.localizer(lang).format(&violation.message(spec)),
            url: rule_url(spec, violation.rule()),
            ply: None,
            text: None,
        }
    }

    pub fn at_ply(self, ply: usize, text: String) -> Self {
        Self { ply: Some(ply), text: Some(text), ..self }
    }
}
