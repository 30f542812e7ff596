//! Distances on an 8×8 board, for the games' guesses.

use crate::board::Color;
use crate::board::bits::{BitBoard, Cell, square};

/// The distance in King steps.
pub fn steps_between(from: Cell, to: Cell) -> u32 {
    square(from).distance(square(to)).into()
}

pub fn nearest(cells: BitBoard, to: Cell) -> Option<u32> {
    cells.into_iter().map(|from| steps_between(from, to)).min()
}

/// How far a cell is from the nearest edge, and then along that edge from a corner.
pub fn from_edges(cell: Cell) -> (u32, u32) {
    let [file, rank] = [cell.file() as u32, cell.rank() as u32].map(|line| line.min(7 - line));
    (file.min(rank), file.max(rank))
}

/// From 0 in a corner to 6 in the centre.
pub fn centrality(cell: Cell) -> u32 {
    let (to_edge, to_corner) = from_edges(cell);
    to_edge + to_corner
}

/// How many ranks the cell is from the side's own edge.
pub fn ranks_advanced(side: Color, cell: Cell) -> u32 {
    if side == Color::White { cell.rank() as u32 } else { 7 - cell.rank() as u32 }
}
