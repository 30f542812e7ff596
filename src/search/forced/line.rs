//! Reads one line of play from a proof.

use std::cmp::Reverse;

use super::CompactMove;
use super::proof_numbers::{Bounds, Prover};
use super::tree::{Node, Reached};
use crate::search::meter::Stop;
use crate::search::prospects::Prospects;

impl<R: Prospects> Prover<'_, R> {
    /// The moves from a node that is proved won: the fastest attack that is known, against the defence that is known to
    /// last longest.
    pub fn line_from(&mut self, root: &Node<R>) -> Result<Option<Vec<CompactMove<R::Step>>>, Stop> {
        let (mut node, mut line, mut steps) = (root.clone(), Vec::new(), Vec::new());
        loop {
            let mut wins = Vec::new();
            for choice in self.tree.choices(&node)? {
                // The bounds are counted from `node`, so that those of all its choices can be compared.
                let (next, spare, Bounds { least, most }) = match self.tree.after(&node, choice) {
                    Reached::Won(spare) => (None, spare, Bounds { least: 0, most: Some(0) }),
                    Reached::Lost => continue,
                    Reached::Node(next) => (Some(next.clone()), next.moves, self.bounds(&next)?),
                };
                let Some(most) = most.filter(|&most| most <= spare) else { continue };
                let used = node.moves - spare;
                wins.push((used + least, used + most, choice, next.map(|next| next.within(most))));
            }
            let chosen = if self.tree.is_attack(&node) {
                wins.into_iter().min_by_key(|(_, most, _, next)| (*most, next.is_some()))
            } else {
                wins.into_iter().min_by_key(|&(least, most, ..)| Reverse((least, most)))
            };
            let Some((_, _, choice, next)) = chosen else { return Ok(None) };
            steps.extend(choice);
            if next.as_ref().is_none_or(Node::begins_move) {
                line.push(std::mem::take(&mut steps));
            }
            let Some(next) = next else { return Ok(Some(line)) };
            node = next;
        }
    }
}
