//! Shapes that grow cell by cell.
//!
//! `FIXED` cells are to stay put, and `PIECE` cells to fall. `placed` takes the least width and
//! height of a shape, and puts it somewhere in the cave.

use gridfall_harness::{Grid, Rng, Size};

use super::parts::{FIXED, PIECE, grow, placed};

pub(super) fn noise(rng: &mut Rng, size: Size) -> Grid {
    // Around 60%, clusters are large and yet easy to cut.
    let density = rng.pick(&[25, 45, 55, 60, 60, 65, 70, 80, 95]);
    size.grid(|_| rng.chance(density).into())
}

/// Thin branches from a few roots, which come off wherever they are cut.
pub(super) fn trees(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (2, 2), |rng, grid| {
        for _ in 0..rng.few(1, grid.width / 2) {
            grid.set((rng.below(grid.width), 0), FIXED);
        }
        let steps = grid.cells.len() * rng.between(1, 8);
        grow(rng, grid, steps, true);
    })
}

/// A mast and a hook that grow into each other without touching.
pub(super) fn tangle(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (4, 4), |rng, grid| {
        let top = grid.height - 1;
        let beam_end = rng.between(2, grid.width - 1);
        grid.fill_column(0, 0..=top, FIXED);
        grid.fill_row(1..=beam_end, top, PIECE);
        grid.fill_column(beam_end, rng.between(2, top)..=top, PIECE);
        let steps = grid.cells.len() * rng.between(1, 6);
        let is_thin = rng.chance(70);
        grow(rng, grid, steps, is_thin);
    })
}

/// Many small clusters.
pub(super) fn pebbles(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = size.empty_grid();
    let across = rng.between(2, 4);
    let up = rng.between(2, 5);
    let layers = rng.pick(&[1, size.height]);
    for y in (0..layers).step_by(up) {
        for x in (rng.below(2)..size.width).step_by(across) {
            let top = y + rng.below(up);
            grid.fill_column(x, y..=top, FIXED);
            grid.fill_row(x..=x + rng.below(across - 1), top, FIXED);
        }
    }
    grid
}
