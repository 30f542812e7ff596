//! The search's proposals, replayed by the referee.

use super::edits::Repair;
use super::passes::{DEFAULT_MAX_NODES, Proposals, Propose};
use super::ranking::{Difference, Proposal, Ranked};
use super::words::{self, Caveats};
use super::written::Scoresheets;
use crate::budget::{Budget, Interrupted, unmetered};
use crate::game::{BadMove, Game, Line, SentMove, hint_at_letters};
use crate::text::{Message, keys};

pub const DEFAULT_REPAIRS: usize = 5;
/// A record of which not even so many moves can be read does not fit its start at all.
const FIRST_MOVES: usize = 4;

/// The legal games that a miswritten record could be. Each is a proposal, and none is a ruling.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Repairs {
    /// The first move that is refused as it is written, with how many come before it.
    pub bad_move: Option<(BadMove, usize)>,
    /// Different games, the likeliest first. If none reaches the end of the record, the one that gets furthest.
    pub repairs: Vec<Repair>,
    /// The best repair, and how sure it is.
    pub message: Message,
    /// The work that the search did.
    pub nodes: u64,
    /// Whether the first repair is complete and well ahead of every other reading. It is a proposal all the same.
    pub is_confident: bool,
    /// The plies of the first repair, from zero, at which the likely readings differ.
    pub doubtful: Vec<usize>,
}

impl Game {
    /// Proposes the legal games that these written moves could be, from where this game stands. Write `?` for what cannot be read.
    ///
    /// ```
    /// # use warchess_arbiter::{Game, Variant};
    /// let game = Game::start(Variant::find("chess").unwrap());
    /// let found = game.repair(&["e4", "e5", "Nf4", "Nc6", "Nxe5"]);
    /// assert_eq!(found.repairs[0].line.to_string(), "1. e4 e5 2. Nf3 Nc6 3. Nxe5");
    /// ```
    pub fn repair(&self, written: &[&str]) -> Repairs {
        let sheet = written.iter().map(|&text| SentMove::from(text).into()).collect();
        let sheets = Scoresheets { sheets: vec![sheet], claimed: None };
        unmetered(|budget| repair(self, &sheets, DEFAULT_REPAIRS, DEFAULT_MAX_NODES, budget))
    }
}

/// `start` is the game before the first written move.
pub fn repair(
    start: &Game,
    record: &Scoresheets,
    max_repairs: usize,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<Repairs, Interrupted> {
    let written = record.sheets[0].iter().map(|entry| entry.sent);
    let mut as_written = start.clone();
    let bad_move = as_written.play_until_refused(&mut written.clone(), None, budget)?;
    let hint = if bad_move.is_some() { hint_at_letters(start, written, budget)? } else { None };

    let mut found = propose(start, record, bad_move.is_none(), max_nodes, budget)?;
    budget.nodes.spend(found.nodes);
    // The nodes may be too few even to read a legal sheet through.
    if !found.is_complete && bad_move.is_none() {
        let moves = as_written.moves().split_off(start.plies());
        let proposals = vec![Proposal { moves, differences: vec![Vec::new()], cost: 0 }];
        (found.ranked, found.is_complete) = (Ranked { proposals, doubtful: Vec::new() }, true);
    }
    let Proposals { ranked: Ranked { proposals, mut doubtful }, is_complete, is_cut_short, nodes } = found;
    let mut repairs = replay(start, &proposals, record, is_complete, budget)?;
    let (best, plies) = (&repairs[0], repairs[0].line.moves.len());
    // The doubts are about the search's first proposal, which the referee may have turned down.
    doubtful.extend((0..plies).filter(|&ply| proposals[0].moves.get(ply) != Some(&best.line.moves[ply])));
    // A doubt whether another move follows is told of the last one.
    doubtful.iter_mut().for_each(|ply| *ply = (*ply).min(plies.saturating_sub(1)));
    doubtful.retain(|&ply| ply < plies);
    doubtful.sort_unstable();
    doubtful.dedup();

    let caveats = Caveats {
        ties: repairs[1..].iter().filter(|other| other.cost == best.cost).count(),
        is_cut_short,
        is_second_set_aside: best.edits.len() < record.sheets.len(),
        may_start_in_mid_game: plies < FIRST_MOVES
            && record.sheets[0].len() > plies + 1
            && !record.sheets[0][plies].is_blank(),
    };
    // A search that was cut short may have missed a rival, and other piece letters would explain the record better.
    let is_confident =
        best.is_complete && doubtful.is_empty() && !is_cut_short && !caveats.is_second_set_aside && hint.is_none();
    repairs.truncate(max_repairs);
    let of_the_start = (start.assumed_start() && bad_move.is_some()).then(|| Message::new(keys::ASSUMED_START));
    let bad_move = bad_move.map(|mut bad| {
        bad.violation.message = bad.violation.message.then_some(hint.clone());
        (bad, as_written.plies() - start.plies())
    });
    let note = words::summary(&repairs, is_confident, &doubtful, caveats).then_some(of_the_start);
    let message = start.spec().in_its_words(match hint {
        Some(hint) => hint.then(note),
        None => note,
    });
    Ok(Repairs { bad_move, repairs, message, nodes, is_confident, doubtful })
}

/// A second sheet must never make the answer worse. Where the two do not agree on one game, the first is read alone.
fn propose(
    start: &Game,
    Scoresheets { sheets, claimed }: &Scoresheets,
    is_legal: bool,
    max_nodes: u64,
    budget: &mut Budget,
) -> Result<Proposals, Interrupted> {
    let mut search = |sheets, max_nodes| Propose { sheets, claimed: *claimed, is_legal, max_nodes, budget }.from(start);
    if sheets.len() == 1 {
        return search(sheets, max_nodes);
    }
    let both = search(sheets, max_nodes / 2)?;
    let is_of_another_game = |sheet: usize| {
        let is_wrong = |difference: &&Difference| match **difference {
            Difference::Miswritten { written, .. } | Difference::Extra { written, .. } => {
                !sheets[sheet][written].is_blank()
            }
            Difference::Shorthand { .. } | Difference::LeftOut { .. } => false,
        };
        let wrong = both.ranked.proposals[0].differences[sheet].iter().filter(is_wrong).count();
        wrong > FIRST_MOVES && 2 * wrong > sheets[sheet].len()
    };
    if both.is_complete && !is_of_another_game(1) && !(is_legal && is_of_another_game(0)) {
        return Ok(both);
    }
    let first = search(&sheets[..1], max_nodes - both.nodes)?;
    let reach =
        |found: &Proposals| (found.is_complete, !found.is_complete as usize * found.ranked.proposals[0].moves.len());
    let nodes = both.nodes + first.nodes;
    Ok(Proposals { nodes, ..if reach(&first) >= reach(&both) { first } else { both } })
}

/// The search does not count repetitions, so the referee may end a proposal early. Such a one is only a last resort.
fn replay(
    start: &Game,
    proposals: &[Proposal],
    record: &Scoresheets,
    reach_the_end: bool,
    budget: &mut Budget,
) -> Result<Vec<Repair>, Interrupted> {
    let mut repairs = Vec::new();
    for proposal in proposals {
        let mut game = start.clone();
        let line = Line::replay(&mut game, &proposal.moves, budget)?;
        let stood = game.illegal_moves_that_stood().iter().filter_map(|ply| ply.checked_sub(start.plies())).collect();
        let is_complete = reach_the_end && line.moves.len() == proposal.moves.len();
        repairs.push(Repair { stood, ..Repair::new(line, proposal, record, is_complete) });
    }
    if repairs.iter().any(|repair| repair.is_complete) {
        repairs.retain(|repair| repair.is_complete);
    } else {
        repairs.sort_by_key(|repair| std::cmp::Reverse(repair.line.moves.len()));
        repairs.truncate(1);
    }
    Ok(repairs)
}
