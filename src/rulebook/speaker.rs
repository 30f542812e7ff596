//! Puts findings into words.

use super::{Entry, Lang, Origin, PieceWords, Rule, Text, Topic, Words, common, quote, t};
use crate::board::{Color, Grid, Kind, Square};
use crate::game::{Outcome, Violation};
use crate::variants::{Fact, Finding, Reason, Spec};

/// A message names this many pieces or squares at most; the violation's `squares` has them all.
const MAX_LISTED: usize = 6;

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct Speaker {
    pub spec: &'static Spec,
    pub words: &'static Words,
    pub lang: Lang,
}

/// What the slots of a message are filled from.
pub(super) struct Subject<'a> {
    pub finding: &'a Finding,
    pub grid: &'a Grid,
    pub side: Color,
    pub quote: &'a str,
}

impl Speaker {
    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.lang)
    }

    pub fn violation(&self, violation: &Violation) -> String {
        let Violation { finding, grid, side, quote, .. } = violation;
        self.sentence(&Subject { finding, grid, side: *side, quote })
    }

    pub fn outcome(&self, outcome: &Outcome, grid: &Grid) -> String {
        self.sentence(&Subject { finding: &outcome.finding, grid, side: outcome.subject, quote: "" })
    }

    pub fn piece(&self, kind: Kind) -> Option<&'static PieceWords> {
        self.words.pieces.iter().find(|piece| piece.kind == kind)
    }

    /// The words for an id of the game's vocabulary. One without words, such as a verb, stands for itself.
    pub fn term<'a>(&self, id: &'a str) -> &'a str {
        let mut terms = self.words.terms.iter().chain(common::TERMS);
        terms.find(|(term, _)| *term == id).map_or(id, |(_, text)| self.say(*text))
    }

    /// A fact on one line: `effective status (White): green`.
    pub fn fact(&self, fact: &Fact) -> String {
        let owner = fact.color.map(|color| format!(" ({})", self.term(color.id()))).unwrap_or_default();
        let values: Vec<_> = fact.values.iter().map(|value| self.term(value)).collect();
        format!("{}{owner}: {}", self.term(fact.id), values.join(", "))
    }

    pub fn option(&self, name: &str) -> String {
        self.term(&format!("option:{name}")).into()
    }

    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> {
        self.words.rules.iter().copied().flatten().chain(common::EVERY_GAME)
    }

    /// Every piece, rule and ruling, by topic.
    pub fn entries(&self) -> Vec<Entry> {
        let pieces = self.words.pieces.iter().map(|piece| {
            let (name, gait) = (self.say(piece.name), self.say(piece.gait));
            let text = match self.lang {
                Lang::En => format!("The {name} ({}) {gait}.", piece.kind.letter()),
                Lang::Zh => format!("{name}（{}）{gait}。", piece.kind.letter()),
            };
            Entry {
                id: piece.id,
                topic: Topic::Piece,
                origin: Origin::Inventor,
                title: name,
                text,
                example: piece.example,
            }
        });
        let rules = self.rules().map(|rule| Entry {
            id: rule.id,
            topic: rule.topic,
            origin: rule.origin,
            title: self.say(rule.title),
            text: self.say(rule.text).into(),
            example: rule.example,
        });
        let mut entries: Vec<_> = pieces.chain(rules).collect();
        entries.sort_by_key(|entry| Topic::ALL.iter().position(|&topic| topic == entry.topic));
        entries
    }

    pub(super) fn template(&self, reason: Reason) -> Option<&'static str> {
        let mut messages = self.words.messages.iter().chain(common::MESSAGES);
        messages.find(|(known, _)| *known == reason).map(|(_, text)| self.say(*text))
    }

    pub(super) fn sentence(&self, subject: &Subject) -> String {
        let reason = subject.finding.reason;
        let mut sentence = String::new();
        self.fill(self.template(reason).unwrap_or(reason.rule()), subject, &mut sentence);
        sentence
    }

    /// A slot that cannot be filled stays in its braces, where the tests look for it.
    fn fill(&self, mut template: &str, subject: &Subject, out: &mut String) {
        while let Some((before, rest)) = template.split_once('{')
            && let Some((slot, after)) = rest.split_once('}')
        {
            out.push_str(before);
            match slot.parse().ok().and_then(|index: usize| subject.finding.terms.get(index)) {
                Some(term) => self.fill(self.term(term), subject, out),
                None => out.push_str(&self.slot(slot, subject).unwrap_or_else(|| format!("{{{slot}}}"))),
            }
            template = after;
        }
        out.push_str(template);
    }

    fn slot(&self, slot: &str, &Subject { finding, grid, side, quote: text }: &Subject) -> Option<String> {
        let piece_on = |square: Option<Square>| self.piece(grid.kind(square?)?);
        let name_on = |square| Some(self.say(piece_on(square)?.name).to_string());
        let placed = |square: Square| match (name_on(Some(square)), self.lang) {
            (Some(name), Lang::En) => format!("the {name} on {square}"),
            (Some(name), Lang::Zh) => format!("{square} 的{name}"),
            (None, _) => square.to_string(),
        };
        let others = finding.others.iter();
        Some(match slot {
            "side" => self.term(side.id()).into(),
            "enemy" => self.term((!side).id()).into(),
            "from" => finding.from?.to_string(),
            "to" => finding.to?.to_string(),
            "focus" => finding.focus?.to_string(),
            "piece" => name_on(finding.from)?,
            "target" => name_on(finding.to)?,
            "focus_piece" => name_on(finding.focus)?,
            "gait" => self.say(piece_on(finding.from)?.gait).into(),
            "named" => match self.piece(finding.named?) {
                Some(piece) => self.say(piece.name).into(),
                None => format!("\"{}\"", finding.named?.letter()),
            },
            "others" => self.list(others.map(placed), t("and", "和"))?,
            "squares" => self.list(others.map(|square| square.to_string()), t("and", "和"))?,
            "candidates" => {
                let to = finding.to?;
                self.list(others.map(|from| format!("{from}{to}")), t("or", "或"))?
            }
            "terms" => finding.terms.join(", "),
            "count" => finding.count.to_string(),
            "quote" => quote(text),
            "corner" => grid.size().corner().to_string(),
            "game" => self.say(self.words.name).into(),
            "samples" => self.words.sample_moves.into(),
            _ => return None,
        })
    }

    fn list(&self, items: impl Iterator<Item = String>, conjunction: Text) -> Option<String> {
        let mut items: Vec<_> = items.collect();
        if items.len() > MAX_LISTED {
            let more = items.drain(MAX_LISTED - 1..).count();
            items.push(self.say(t("# more", "另外 # 个")).replace('#', &more.to_string()));
        }
        let last = items.pop()?;
        if items.is_empty() {
            return Some(last);
        }
        let comma = if self.lang == Lang::Zh { "、" } else { ", " };
        Some(format!("{} {} {last}", items.join(comma), self.say(conjunction)))
    }
}
