//! Shapes that grow cell by cell.

use gridfall_harness::{Dice, Grid, Point, Size, neighbours};

use super::{FIXED, PIECE, placed};

pub(super) fn noise(dice: &mut Dice, size: Size) -> Grid {
    // Around 60%, clusters are large and yet easy to cut.
    let density = dice.pick(&[25, 45, 55, 60, 60, 65, 70, 80, 95]);
    Grid::from_fn(size.width, size.height, |_| dice.chance(density).into())
}

pub(super) fn trees(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (2, 2), |dice, grid| {
        for _ in 0..dice.few(1, grid.width / 2) {
            grid.set((dice.below(grid.width), 0), FIXED);
        }
        let steps = grid.cells.len() * dice.between(1, 8);
        grow(dice, grid, steps, true);
    })
}

pub(super) fn tangle(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (4, 4), |dice, grid| {
        let (top, reach) = (grid.height - 1, dice.between(2, grid.width - 1));
        grid.fill(0..=0, 0..=top, FIXED);
        grid.fill(1..=reach, top..=top, PIECE);
        grid.fill(reach..=reach, dice.between(2, top)..=top, PIECE);
        let (steps, thin) = (grid.cells.len() * dice.between(1, 6), dice.chance(70));
        grow(dice, grid, steps, thin);
    })
}

pub(super) fn pebbles(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = Grid::new(size.width, size.height);
    let (across, up) = (dice.between(2, 4), dice.between(2, 5));
    let layers = dice.pick(&[1, size.height]);
    for y in (0..layers).step_by(up) {
        for x in (dice.below(2)..size.width).step_by(across) {
            let top = y + dice.below(up);
            grid.fill(x..=x, y..=top, FIXED);
            grid.fill(x..=x + dice.below(across - 1), top..=top, FIXED);
        }
    }
    grid
}

/// Makes a built shape a little irregular, or very, or leaves it alone.
pub(super) fn roughen(dice: &mut Dice, grid: &mut Grid) {
    let steps = dice.pick(&[0, 4, grid.count() / 2, grid.count() * 2]);
    grow(dice, grid, steps, false);
}

/// Tries `steps` times to add a cell next to one that is there. What is fixed and the piece never
/// come to touch, and the piece keeps off the floor. Thin growth closes no loop.
fn grow(dice: &mut Dice, grid: &mut Grid, steps: usize, thin: bool) {
    let mut cells: Vec<Point> = grid
        .points()
        .filter(|&point| grid.get(point) != 0)
        .collect();
    for _ in 0..steps {
        // Going on from the newest cells makes long branches.
        let reach = dice.pick(&[1, 3, cells.len()]).min(cells.len());
        let from = cells[cells.len() - 1 - dice.below(reach)];
        let (to, kind) = (dice.pick(&neighbours(from)), grid.get(from));
        if !grid.contains(to) || grid.get(to) != 0 || (kind == PIECE && to.1 < 2) {
            continue;
        }
        let fits =
            |point| point == from || grid.get(point) == 0 || (!thin && grid.get(point) == kind);
        if neighbours(to).into_iter().all(fits) {
            grid.set(to, kind);
            cells.push(to);
        }
    }
}
