//! Shapes that grow cell by cell.

use gridfall_harness::{Grid, Rng, Size};

use super::parts::{FIXED, PIECE, grow, placed};

pub(super) fn noise(rng: &mut Rng, size: Size) -> Grid {
    // Around 60%, clusters are large and yet easy to cut.
    let density = rng.pick(&[25, 45, 55, 60, 60, 65, 70, 80, 95]);
    Grid::from_fn(size.width, size.height, |_| rng.chance(density).into())
}

pub(super) fn trees(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (2, 2), |rng, grid| {
        for _ in 0..rng.few(1, grid.width / 2) {
            grid.set((rng.below(grid.width), 0), FIXED);
        }
        let steps = grid.cells.len() * rng.between(1, 8);
        grow(rng, grid, steps, true);
    })
}

pub(super) fn tangle(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (4, 4), |rng, grid| {
        let top = grid.height - 1;
        let beam_end = rng.between(2, grid.width - 1);
        grid.fill(0..=0, 0..=top, FIXED);
        grid.fill(1..=beam_end, top..=top, PIECE);
        grid.fill(beam_end..=beam_end, rng.between(2, top)..=top, PIECE);
        let steps = grid.cells.len() * rng.between(1, 6);
        let is_thin = rng.chance(70);
        grow(rng, grid, steps, is_thin);
    })
}

pub(super) fn pebbles(rng: &mut Rng, size: Size) -> Grid {
    let mut grid = Grid::new(size.width, size.height);
    let across = rng.between(2, 4);
    let up = rng.between(2, 5);
    let layers = rng.pick(&[1, size.height]);
    for y in (0..layers).step_by(up) {
        for x in (rng.below(2)..size.width).step_by(across) {
            let top = y + rng.below(up);
            grid.fill(x..=x, y..=top, FIXED);
            grid.fill(x..=x + rng.below(across - 1), top..=top, FIXED);
        }
    }
    grid
}
