//! Leaves annotations out of a record's text.

use std::str::FromStr;

use super::splices::Splice;
use crate::board::ParseError;
use crate::pgn::read::events::{Event, EventKind, Verbatim};
use crate::pgn::read::words::is_a_lone_question_mark;
use crate::pgn::signs;
use crate::pgn::tree::commands;

/// The commands that tell a time: on the clock, for the move, in the game, and on a mechanical clock's face.
const CLOCKS: [&str; 4] = ["clk", "emt", "egt", "mct"];

/// The annotations that are left out. It reads from a list such as `clocks,nags`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strip {
    /// All comments, with the clocks in them.
    pub comments: bool,
    /// The times within comments.
    pub clocks: bool,
    /// NAGs, and signs such as `!` and `±`.
    pub nags: bool,
    /// Variations, with all that is in them.
    pub variations: bool,
}

impl FromStr for Strip {
    type Err = ParseError;

    fn from_str(list: &str) -> Result<Self, ParseError> {
        let mut strip = Self::default();
        for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
            match word.to_ascii_lowercase().as_str() {
                "comments" => strip.comments = true,
                "clocks" => strip.clocks = true,
                "nags" => strip.nags = true,
                "variations" => strip.variations = true,
                _ => return Err(ParseError("a list of comments, clocks, nags and variations")),
            }
        }
        Ok(strip)
    }
}

/// What becomes of one event.
enum Verdict {
    Stays,
    Goes,
    Shrinks(Vec<Splice>),
}

impl Strip {
    /// In a game with a bad move, a `?` may stand for what could not be read, so there it stays.
    pub(super) fn splices(self, verbatim: &Verbatim, has_a_bad_move: bool) -> Vec<Splice> {
        let (mut splices, mut depth) = (Vec::new(), 0usize);
        // The first of the events that have gone since the last that stayed.
        let mut going: Option<usize> = None;
        for (place, &event) in verbatim.events.iter().enumerate() {
            depth += usize::from(event.kind == EventKind::Open);
            let verdict = if self.variations && depth > 0 {
                Verdict::Goes
            } else {
                self.judge(event, verbatim, has_a_bad_move && depth == 0)
            };
            depth = depth.saturating_sub(usize::from(event.kind == EventKind::Close));
            let ends_the_run = !matches!(verdict, Verdict::Goes) || !verbatim.gap_before(place).trim().is_empty();
            splices.extend(going.take_if(|_| ends_the_run).map(|first| remove(verbatim, first, place)));
            match verdict {
                Verdict::Stays => {}
                Verdict::Goes => _ = going.get_or_insert(place),
                Verdict::Shrinks(parts) => splices.extend(parts),
            }
        }
        splices.extend(going.map(|first| remove(verbatim, first, verbatim.events.len())));
        splices
    }

    fn judge(self, event: Event, verbatim: &Verbatim, keeps_blanks: bool) -> Verdict {
        let (text, start) = (verbatim.text_of(event), event.span().start);
        match event.kind {
            _ if event.is_comment() && self.comments => Verdict::Goes,
            _ if event.is_comment() && self.clocks => without_clocks(text, start),
            EventKind::Sign if self.nags && is_a_lone_question_mark(text) && keeps_blanks => Verdict::Stays,
            // `e.p.` is no annotation, and a `(Q)` that stands apart is a part of its move.
            EventKind::Sign if self.nags && !text.starts_with(['e', '(']) => Verdict::Goes,
            EventKind::Move if self.nags => match signs::split_off(text) {
                (_, "") => Verdict::Stays,
                (played, _) => Verdict::Shrinks(vec![Splice::new(start + played.len()..event.span().end, "")]),
            },
            _ => Verdict::Stays,
        }
    }
}

fn without_clocks(comment: &str, start: usize) -> Verdict {
    let (mut splices, mut rest, mut passed) = (Vec::new(), String::new(), 0);
    for clock in commands(comment).filter(|command| CLOCKS.contains(&command.name)) {
        // The space before it goes too, or else the one after it.
        let from = clock.span.start - usize::from(comment[passed..clock.span.start].ends_with(' '));
        let to = clock.span.end + usize::from(from == clock.span.start && comment[clock.span.end..].starts_with(' '));
        rest += &comment[passed..from];
        splices.push(Splice::new(start + from..start + to, ""));
        passed = to;
    }
    rest += &comment[passed..];
    match rest[1..].trim() {
        _ if splices.is_empty() => Verdict::Stays,
        "" | "}" => Verdict::Goes,
        _ => Verdict::Shrinks(splices),
    }
}

/// Removes the events from `first` up to `end`, with one of the two gaps around them. The gap with more line ends stays,
/// so that no blank line comes or goes.
fn remove(verbatim: &Verbatim, first: usize, end: usize) -> Splice {
    let (before, after) = (verbatim.gap_before(first), verbatim.gap_before(end));
    let span = verbatim.events[first].span().start..verbatim.events[end - 1].span().end;
    // The text around a game is not its own, and a gap may hold a line that `%` escapes.
    let is_blank = |gap: &str, is_inside: bool| is_inside && gap.trim().is_empty();
    let (before_may_go, after_may_go) = (is_blank(before, first > 0), is_blank(after, end < verbatim.events.len()));
    let line_ends = |gap: &str| gap.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    let kind_at = |place: Option<usize>| Some(verbatim.events.get(place?)?.kind);
    let (opens, closes) =
        (kind_at(first.checked_sub(1)) == Some(EventKind::Open), kind_at(Some(end)) == Some(EventKind::Close));
    let prefers_before =
        line_ends(before) > line_ends(after) || (line_ends(after) == 0 && (opens || (after.is_empty() && !closes)));
    match (before_may_go, after_may_go) {
        (true, true) if before.is_empty() && after.is_empty() && !opens && !closes => Splice::new(span, " "),
        (_, true) if prefers_before || first == 0 => Splice::new(span.start..span.end + after.len(), ""),
        (true, _) if after_may_go || after.starts_with(char::is_whitespace) || after.is_empty() => {
            Splice::new(span.start - before.len()..span.end, "")
        }
        _ => Splice::new(span, ""),
    }
}
