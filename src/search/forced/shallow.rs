//! A plain search of the last two moves, where proof numbers and a table would cost more than they save.

use super::tree::{Node, Reached, Tree};
use crate::search::meter::Stop;
use crate::search::prospects::Prospects;

/// How many of the defences that last refuted an attack are tried first.
const KILLERS: usize = 4;

pub struct Shallow<S> {
    /// The latest first.
    killers: [Option<S>; KILLERS],
    /// Lists that are not in use, so that the search need not allocate.
    spare_lists: Vec<Vec<S>>,
}

/// Whether the node is one for a plain search. A variant with countless turns has none, since it needs the table.
pub fn is_shallow<R: Prospects>(tree: &Tree<R>, node: &Node<R>) -> bool {
    R::SPEC.countable && node.moves <= if tree.is_attack(node) { 2 } else { 1 }
}

impl<S: Copy + PartialEq> Shallow<S> {
    pub fn new() -> Self {
        Self { killers: [None; KILLERS], spare_lists: Vec::new() }
    }

    /// How many moves the fastest forced win has to spare, if there is one.
    pub fn search<R: Prospects<Step = S>>(&mut self, tree: &mut Tree<R>, node: &Node<R>) -> Result<Option<u8>, Stop> {
        let mut steps = self.spare_lists.pop().unwrap_or_default();
        let found = if tree.is_attack(node) {
            self.attack(tree, node, &mut steps)
        } else {
            self.defend(tree, node, &mut steps)
        };
        self.spare_lists.push(steps);
        found
    }

    fn after<R: Prospects<Step = S>>(
        &mut self,
        tree: &mut Tree<R>,
        node: &Node<R>,
        step: S,
    ) -> Result<Option<u8>, Stop> {
        match tree.after(node, Some(step)) {
            Reached::Won(spare) => Ok(Some(spare)),
            Reached::Lost => Ok(None),
            Reached::Node(next) => self.search(tree, &next),
        }
    }

    fn attack<R: Prospects<Step = S>>(
        &mut self,
        tree: &mut Tree<R>,
        node: &Node<R>,
        steps: &mut Vec<S>,
    ) -> Result<Option<u8>, Stop> {
        if node.moves > 1
            && let Some(spare) = self.attack(tree, &node.within(node.moves - 1), steps)?
        {
            return Ok(Some(spare + 1));
        }
        tree.list(node, steps)?;
        for &step in steps.iter() {
            if let Some(spare) = self.after(tree, node, step)? {
                return Ok(Some(spare));
            }
        }
        Ok(None)
    }

    fn defend<R: Prospects<Step = S>>(
        &mut self,
        tree: &mut Tree<R>,
        node: &Node<R>,
        steps: &mut Vec<S>,
    ) -> Result<Option<u8>, Stop> {
        tree.list(node, steps)?;
        let (mut killers, mut least_spare) = (self.killers.into_iter().flatten(), node.moves);
        while !steps.is_empty() {
            let killer = killers.find_map(|killer| steps.iter().position(|&step| step == killer));
            let step = steps.swap_remove(killer.unwrap_or(steps.len() - 1));
            let Some(spare) = self.after(tree, node, step)? else {
                let place = self.killers.iter().position(|&killer| killer == Some(step)).unwrap_or(KILLERS - 1);
                self.killers[..=place].rotate_right(1);
                self.killers[0] = Some(step);
                return Ok(None);
            };
            least_spare = least_spare.min(spare);
        }
        Ok(Some(least_spare))
    }
}
