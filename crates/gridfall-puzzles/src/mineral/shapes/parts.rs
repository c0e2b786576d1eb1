//! What many shapes do.

use gridfall_harness::{Grid, Point, Rng, Size, neighbours};

/// While a shape is drawn, what stays put and what is meant to fall have different values, so
/// that they can be kept from touching.
pub(super) const FIXED: u8 = 1;
pub(super) const PIECE: u8 = 2;

/// Often draws a shape smaller than the cave, though of at least so many columns and rows, and puts
/// it anywhere along the floor or on a plinth. Otherwise the action would always be near the
/// origin.
pub(super) fn placed(
    rng: &mut Rng,
    size: Size,
    (least_width, least_height): (usize, usize),
    draw: impl FnOnce(&mut Rng, &mut Grid),
) -> Grid {
    let mut part = |least: usize, whole: usize| {
        if rng.chance(55) {
            whole
        } else {
            rng.often_at_edge(least.min(whole), whole)
        }
    };
    let mut grid = Grid::new(
        part(least_width, size.width),
        part(least_height, size.height),
    );
    draw(rng, &mut grid);
    let left = rng.often_at_edge(0, size.width - grid.width);
    let plinth = if rng.chance(40) {
        rng.often_at_edge(0, size.height - grid.height)
    } else {
        0
    };
    let mut cave = grid.padded(size.width, size.height, (left, plinth));
    if plinth > 0 {
        cave.fill(left..=left + grid.width - 1, 0..=plinth - 1, FIXED);
    }
    cave
}

/// Makes a built shape a little irregular, or very, or leaves it alone.
pub(super) fn roughen(rng: &mut Rng, grid: &mut Grid) {
    let steps = rng.pick(&[0, 4, grid.count() / 2, grid.count() * 2]);
    grow(rng, grid, steps, false);
}

/// Tries `steps` times to add a cell next to one that is there. What is fixed and the piece never
/// come to touch, and the piece keeps off the floor. Thin growth closes no loop.
pub(super) fn grow(rng: &mut Rng, grid: &mut Grid, steps: usize, is_thin: bool) {
    let mut cells: Vec<Point> = grid.filled_points().collect();
    for _ in 0..steps {
        // Going on from the newest cells makes long branches.
        let newest = rng.pick(&[1, 3, cells.len()]).min(cells.len());
        let from = cells[cells.len() - 1 - rng.below(newest)];
        let to = rng.pick(&neighbours(from));
        let kind = grid.get(from);
        let (_, y) = to;
        if !grid.contains(to) || grid.get(to) != 0 || (kind == PIECE && y < 2) {
            continue;
        }
        let fits =
            |point| point == from || grid.get(point) == 0 || (!is_thin && grid.get(point) == kind);
        if neighbours(to).into_iter().all(fits) {
            grid.set(to, kind);
            cells.push(to);
        }
    }
}
