//! What speaks for a whole reading, beside how each of its moves fits: that it is played with a purpose, and that its
//! slips are those of one hand.

use std::cmp::Ordering;

use foldhash::{HashMap, HashSet};

use super::costs::{self, Cost, HABIT, LEAST_SLIP};
use super::lattice::{EdgeId, Lattice, Path};
use super::sheet::Sheet;
use super::spelling::Has;
use crate::board::Color;
use crate::budget::Interrupted;
use crate::notation::token::Form;
use crate::rules::{NoEffects, Rules, Step};
use crate::search::{Meter, Prospects};

/// Players whose oversights cost more than this for each move pay no heed to material, so their play tells nothing.
const HEEDLESS: Cost = 8;
/// So much more is allowed for in any game, since the first path may be a wrong one.
const BLUNDERS: Cost = 200;

/// For each path, how much more carelessly it is played than the most careful of those that fit about as well as the first.
/// So good play never makes up for a further slip: sacrifices and blunders are both common.
pub fn carelessness<R: Prospects>(
    paths: &[Path],
    start: &R,
    lattice: &Lattice<R::Step>,
    meter: &mut Meter,
) -> Result<Vec<Cost>, Interrupted> {
    // The paths share most of their edges.
    let mut known = HashMap::<EdgeId, Cost>::default();
    let mut totals = Vec::new();
    for path in paths {
        meter.spend(path.edges.len() * start.move_cost() as usize)?;
        let (mut core, mut total) = (start.clone(), 0);
        for &edge in path.edges.iter().filter(|&&edge| !lattice.steps(edge).is_empty()) {
            total += *known.entry(edge).or_insert_with(|| of_move(&core, lattice.steps(edge)));
            let mut state = R::MoveState::default();
            for &step in lattice.steps(edge) {
                core.apply(&mut state, step, &mut NoEffects);
            }
            core.end_move();
        }
        if totals.is_empty() && total > HEEDLESS * path.edges.len() as Cost + BLUNDERS {
            return Ok(vec![0; paths.len()]);
        }
        totals.push(total);
    }
    let contenders = paths.iter().zip(&totals).filter(|(path, _)| path.cost < paths[0].cost + LEAST_SLIP);
    let least = contenders.map(|(_, &total)| total).min().unwrap_or(0);
    Ok(totals.into_iter().map(|total| total.saturating_sub(least)).collect())
}

fn of_move<R: Prospects>(before: &R, steps: &[R::Step]) -> Cost {
    let Step { from, to, .. } = R::expand(steps[0]);
    let backwards = if before.side() == Color::White { Ordering::Less } else { Ordering::Greater };
    let retreats = from.zip(to).is_some_and(|(from, to)| to.rank().cmp(&from.rank()) == backwards);
    let grid = before.grid();
    let is_a_piece = from.and_then(|from| grid.kind(from)).is_some_and(|kind| R::SPEC.piece(kind).worth > 1);
    let goes_to_the_rim = is_a_piece && to.is_some_and(|to| [0, grid.size().files - 1].contains(&to.file()));
    costs::oversight(before.oversight(steps)) + costs::AIMLESS * (Cost::from(retreats) + Cost::from(goes_to_the_rim))
}

/// Two files, or two ranks, that were taken for each other. The lower comes first.
#[derive(PartialEq, Eq, Hash)]
enum Confusion {
    Files(u8, u8),
    Ranks(u8, u8),
}

/// How much cheaper the path is, since some of its slips on one sheet repeat a confusion that this hand has shown before.
pub fn habits<R: Rules>(path: &Path, lattice: &Lattice<R::Step>, index: usize, sheet: &Sheet) -> Cost {
    let (mut seen, mut at, mut saved) = (HashSet::default(), 0, 0);
    for &edge in &path.edges {
        let taken = lattice.edge(edge).agreement.taken[index];
        at += taken.entries();
        if taken.has == Has::Miswritten
            && let Some(confusion) = confusion::<R>(sheet, at - 1, lattice.steps(edge))
            && !seen.insert(confusion)
        {
            saved += HABIT;
        }
    }
    saved
}

/// The one coordinate in which the entry's target differs from the move's.
fn confusion<R: Rules>(sheet: &Sheet, entry: usize, steps: &[R::Step]) -> Option<Confusion> {
    let plain = sheet.entries[entry].spellings.first().filter(|spelling| spelling.has == Has::AsWritten)?;
    let (Form::Short { to: written, .. } | Form::Plain { to: written, .. }) = plain.clues.last()?.token()?.form else {
        return None;
    };
    let played = R::expand(*steps.last()?).to?;
    let (low, high) = (written.min(played), written.max(played));
    match (low.file() == high.file(), low.rank() == high.rank()) {
        (false, true) => Some(Confusion::Files(low.file(), high.file())),
        (true, false) => Some(Confusion::Ranks(low.rank(), high.rank())),
        _ => None,
    }
}
