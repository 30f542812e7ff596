//! All the readings that a pass has kept. Those that come to the same position and the same place on the sheets
//! go on as one, and the lattice remembers each way there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::costs::Cost;
use super::spelling::Has;
use super::strain::Fit;

/// A node is known by its cheapest edge.
pub type EdgeId = u32;
pub const START: EdgeId = 0;

/// What one move, or the end of the game, takes from one sheet.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    /// How many entries were passed over first.
    pub dropped: u8,
    pub has: Has,
}

impl Taken {
    /// How many entries that is in all.
    pub fn entries(self) -> usize {
        usize::from(self.dropped) + usize::from(self.has != Has::Nothing)
    }
}

/// One move of a reading, or its end.
pub struct Edge {
    parent: EdgeId,
    /// The node that it leads to.
    node: EdgeId,
    /// Of the cheapest reading up to and including this edge.
    pub cost: Cost,
    /// Another edge that leads to the same node.
    twin: Option<EdgeId>,
    steps: Range<u32>,
    pub agreement: Agreement,
}

/// How the sheets have one move, or the end of the game.
#[derive(Clone, Copy, Default)]
pub struct Agreement {
    pub taken: [Taken; 2],
    pub fit: Fit,
}

pub struct Lattice<S> {
    edges: Vec<Edge>,
    steps: Vec<S>,
}

/// A reading as its edges, from the first move on.
pub struct Path {
    pub edges: Vec<EdgeId>,
    pub cost: Cost,
}

impl<S: Copy> Lattice<S> {
    pub fn new() -> Self {
        Self {
            edges: vec![Edge {
                parent: START,
                node: START,
                cost: 0,
                twin: None,
                steps: 0..0,
                agreement: Agreement::default(),
            }],
            steps: Vec::new(),
        }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.edges.len() * size_of::<Edge>() + self.steps.len() * size_of::<S>()
    }

    pub fn edge(&self, id: EdgeId) -> &Edge {
        &self.edges[id as usize]
    }

    pub fn steps(&self, id: EdgeId) -> &[S] {
        let Range { start, end } = self.edge(id).steps;
        &self.steps[start as usize..end as usize]
    }

    /// Adds an edge to a new node or, with `into`, to one that has a cheaper edge already.
    pub fn add(
        &mut self,
        parent: EdgeId,
        cost: Cost,
        steps: &[S],
        agreement: Agreement,
        into: Option<EdgeId>,
    ) -> EdgeId {
        let (id, first_step) = (self.edges.len() as EdgeId, self.steps.len() as u32);
        self.steps.extend(steps);
        let twin = into.and_then(|node| self.edges[node as usize].twin.replace(id));
        let (node, steps) = (into.unwrap_or(id), first_step..self.steps.len() as u32);
        self.edges.push(Edge { parent, node, cost, twin, steps, agreement });
        id
    }

    /// Each edge of the readings that end in one of `last_edges` and cost less than `limit`, with its ply.
    pub fn edges_cheaper_than(&self, limit: Cost, last_edges: &[EdgeId]) -> impl Iterator<Item = (EdgeId, usize)> {
        // For each node, what the cheapest way from it to an end costs. An edge always comes after its parent.
        let mut rest = vec![Cost::MAX / 2; self.edges.len()];
        last_edges.iter().for_each(|&edge| rest[edge as usize] = 0);
        for edge in self.edges[1..].iter().rev() {
            let through = edge.cost - self.edge(edge.parent).cost + rest[edge.node as usize];
            rest[edge.parent as usize] = rest[edge.parent as usize].min(through);
        }
        let mut plies_to = vec![0; self.edges.len()];
        (1..).zip(&self.edges[1..]).filter_map(move |(id, edge): (EdgeId, _)| {
            let ply: u32 = plies_to[edge.parent as usize];
            plies_to[id as usize] = ply + 1;
            (edge.cost + rest[edge.node as usize] < limit).then_some((id, ply as usize))
        })
    }

    pub fn keep_only_the_cheapest_edges(&mut self) {
        for edge in &mut self.edges {
            edge.twin = None;
        }
    }

    /// The cheapest paths that end in one of these edges, in order: at most `count`, and within `margin` of the first.
    ///
    /// Each path follows the cheapest edges back to the start. Every twin that it passes begins a further path,
    /// which has the same moves after that point.
    pub fn cheapest_paths(&self, last_edges: &[EdgeId], count: usize, margin: Cost) -> Vec<Path> {
        // Each has its cost, the edge at which it branches off, and the path and the length of the tail that it shares.
        let mut branches: BinaryHeap<_> =
            last_edges.iter().map(|&edge| Reverse((self.edge(edge).cost, edge, 0, 0))).collect();
        let mut paths: Vec<Path> = Vec::new();
        while paths.len() < count
            && let Some(Reverse((cost, mut edge, shared_path, shared_length))) = branches.pop()
        {
            let limit = paths.first().map_or(cost, |first| first.cost) + margin;
            if cost > limit {
                break;
            }
            let mut edges = paths.get(shared_path).map_or(Vec::new(), |path| path.edges[..shared_length].to_vec());
            while edge != START {
                edges.push(edge);
                edge = self.edge(edge).parent;
                for twin in std::iter::successors(self.edge(edge).twin, |&twin| self.edge(twin).twin) {
                    let detour = cost + self.edge(twin).cost - self.edge(edge).cost;
                    if detour <= limit {
                        branches.push(Reverse((detour, twin, paths.len(), edges.len())));
                    }
                }
            }
            paths.push(Path { edges, cost });
            // Only so many can still be wanted.
            if branches.len() > 4 * count {
                branches = std::iter::from_fn(|| branches.pop()).take(count).collect();
            }
        }
        for path in &mut paths {
            path.edges.reverse();
        }
        paths
    }
}
