//! A variant's table of who can capture whom, as fields and as sentences.

use serde::Serialize;

use super::capture_question::CaptureQuestion;
use crate::rules::captures::{Capture, Verdict};
use crate::rules::{PieceSpec, Spec};
use crate::text::{Lang, Message, keys};

/// Whether a piece can capture some kinds of enemy that are within its reach.
#[derive(Serialize, utoipa::ToSchema)]
pub struct CaptureInfo {
    /// The ids of those pieces.
    victims: Vec<&'static str>,
    /// `yes`, `no` or `conditional`.
    answer: &'static str,
    /// Why not, on what condition, or how. Null where there is no more to say.
    #[schema(required)]
    why: Option<String>,
}

pub fn row(captor: &PieceSpec, spec: &'static Spec, lang: Lang) -> Vec<CaptureInfo> {
    let describe = |(capture, victims): (Capture, Vec<&PieceSpec>)| CaptureInfo {
        victims: victims.iter().map(|victim| victim.id).collect(),
        answer: capture.verdict.into(),
        why: why(capture, spec).map(|why| spec.localizer(lang).format(&why)),
    };
    grouped(spec, |victim| (spec.capture)(captor.kind, victim.kind)).into_iter().map(describe).collect()
}

/// The question as it was understood, and its answer.
pub fn answer(question: CaptureQuestion, spec: &'static Spec, lang: Lang) -> Option<(Message, Message)> {
    let of = |captor: &PieceSpec, victim: &PieceSpec| (spec.capture)(captor.kind, victim.kind);
    let (title, groups) = match (question.captor, question.victim) {
        (Some(captor), Some(victim)) => {
            let title = Message::new(keys::CAPTURES_PAIR).with("captor", captor.name()).with("victim", victim.name());
            let capture = of(captor, victim);
            let how = (capture.verdict != Verdict::No).then(|| captor.description());
            return Some((title, verdict(capture).then_some(why(capture, spec)).then_some(how)));
        }
        (Some(captor), None) => {
            (Message::new(keys::CAPTURES_BY).with("captor", captor.name()), grouped(spec, |victim| of(captor, victim)))
        }
        (None, victim) => {
            let victim = victim?;
            (Message::new(keys::CAPTURES_OF).with("victim", victim.name()), grouped(spec, |captor| of(captor, victim)))
        }
    };
    let sentences = |(capture, pieces): (Capture, Vec<&PieceSpec>)| {
        // A message would cut a long list short, and the piece that was meant might be among the rest.
        let localizer = spec.localizer(lang);
        let names: Vec<_> = pieces.iter().map(|piece| localizer.format(&piece.name())).collect();
        let names = names.join(&localizer.text(keys::LIST_SEPARATOR));
        let listed = Message::new(keys::CAPTURES_GROUP).with("pieces", names).with("verdict", verdict(capture));
        if pieces.len() == spec.pieces.len() { verdict(capture) } else { listed }.then_some(why(capture, spec))
    };
    Some((title, groups.into_iter().map(sentences).reduce(Message::then)?))
}

/// The pieces that get each answer: yes first, and no last.
fn grouped(spec: &'static Spec, capture: impl Fn(&PieceSpec) -> Capture) -> Vec<(Capture, Vec<&'static PieceSpec>)> {
    let mut groups: Vec<(Capture, Vec<_>)> = Vec::new();
    for piece in spec.pieces {
        match groups.iter_mut().find(|(known, _)| *known == capture(piece)) {
            Some((_, pieces)) => pieces.push(piece),
            None => groups.push((capture(piece), vec![piece])),
        }
    }
    groups.sort_by_key(|(capture, _)| capture.verdict);
    groups
}

fn verdict(capture: Capture) -> Message {
    Message::new(match capture.verdict {
        Verdict::Yes => keys::CAPTURES_YES,
        Verdict::Conditional => keys::CAPTURES_CONDITIONAL,
        Verdict::No => keys::CAPTURES_NO,
    })
}

fn why(capture: Capture, spec: &Spec) -> Option<Message> {
    capture.why.map(|why| Message::composed(format!("capture-{why}")).with("royal", spec.piece(spec.royal).name()))
}
