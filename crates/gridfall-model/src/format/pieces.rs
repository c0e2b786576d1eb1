//! Boards with pieces of which there is exactly one, such as a start and a goal.

use super::cells::Cells;
use crate::grid::{Grid, Point};
use crate::rng::Rng;

/// Removes the copies of each piece, and adds any that is missing: where it can, on the plainest
/// kind of cell, so that walls stay.
pub(super) fn place(grid: &mut Grid, cells: &Cells, mut rng: Option<&mut Rng>) {
    let Some(&plainest) = ordinary(cells).first() else {
        return;
    };
    for &piece in cells.once {
        let mut copies = grid.cells.iter_mut().filter(|cell| **cell == piece);
        if copies.next().is_some() {
            copies.for_each(|cell| *cell = plainest);
            continue;
        }
        let mut free: Vec<Point> = grid.points().collect();
        free.retain(|&point| !cells.once.contains(&grid.get(point)));
        if free.iter().any(|&point| grid.get(point) == plainest) {
            free.retain(|&point| grid.get(point) == plainest);
        }
        // The ends of the list are the corners.
        let last = free.len().saturating_sub(1);
        let index = rng.as_mut().map_or(0, |rng| rng.often_at_edge(0, last));
        if let Some(&point) = free.get(index) {
            grid.set(point, piece);
        }
    }
}

/// The values that may stand in any number of cells.
pub(super) fn ordinary(cells: &Cells) -> Vec<u8> {
    let values = cells.legal();
    values.filter(|value| !cells.once.contains(value)).collect()
}
