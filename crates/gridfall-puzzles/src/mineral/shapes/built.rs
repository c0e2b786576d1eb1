//! Shapes that are built from lines and blocks.
//!
//! `FIXED` cells are to stay put, and `PIECE` cells to fall. `placed` takes the least width and
//! height of a shape, and puts it somewhere in the cave.

use gridfall_harness::{Grid, Rng, Size};

use super::parts::{FIXED, PIECE, placed, roughen};

/// Flat caps, each on a thin stalk that one throw can cut.
pub(super) fn stalks(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (2, 3), |rng, grid| {
        rough_ground(rng, grid, grid.height / 3);
        for _ in 0..rng.few(1, grid.width / 3 + 1) {
            let x = rng.below(grid.width);
            let top = rng.between(grid.height / 2, grid.height - 1);
            let left = x.saturating_sub(rng.few(0, grid.width));
            grid.fill_column(x, 0..=top, FIXED);
            grid.fill_row(left..=x + rng.few(1, grid.width), top, PIECE);
        }
        roughen(rng, grid);
    })
}

/// Strands that hang from a ceiling on one mast.
pub(super) fn hanging(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (3, 3), |rng, grid| {
        let mast = rng.between(2, grid.width - 1);
        let top = grid.height - 1;
        rough_ground(rng, grid, grid.height / 4);
        grid.fill_column(mast, 0..=top, FIXED);
        grid.fill_row(0..=grid.width, top, FIXED);
        let mut x = 0;
        while x < grid.width {
            if x.abs_diff(mast) > 1 {
                let end = rng.between(grid.height / 4 + 1, top - 1);
                grid.fill_column(x, end..=top - 1, PIECE);
            }
            x += rng.between(2, 2 + grid.width / 4);
        }
        roughen(rng, grid);
    })
}

/// A heavy slab on one leg.
pub(super) fn slabs(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (2, 3), |rng, grid| {
        let underside = rng.few(2, grid.height - 1);
        let top = grid.height - 1;
        rough_ground(rng, grid, underside - 1);
        let holes = rng.pick(&[0, 0, 5, 20]);
        for point in grid.points().filter(|&(_, y)| y >= underside) {
            grid.set(point, if rng.chance(holes) { 0 } else { PIECE });
        }
        // A leg under the slab lets it fall one row. One at its side lets it fall all the way.
        if grid.width > 2 && rng.chance(50) {
            grid.fill(0..=1, 0..=top, 0);
            grid.fill_column(0, 0..=underside, FIXED);
            grid.fill_row(1..=2, underside, PIECE);
        } else {
            grid.fill_column(0, 0..=underside, FIXED);
        }
        roughen(rng, grid);
    })
}

/// One thin path that winds through the whole cave, so that a search goes deep.
pub(super) fn snakes(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (3, 3), |rng, grid| {
        let pitch = rng.few(2, 5);
        let is_upright = rng.chance(40);
        let on_snake = |along: usize, length: usize, across: usize| {
            let bend = (across / pitch + 1) % 2 * (length - 1);
            across.is_multiple_of(pitch) || along == bend
        };
        let Grid { width, height, .. } = *grid;
        *grid = Grid::from_fn(width, height, |(x, y)| match (is_upright, y) {
            (false, _) => on_snake(x, width, y).into(),
            // Only its tail stands on the floor.
            (true, 0) => (x == 0).into(),
            (true, _) => on_snake(y - 1, height - 1, x).into(),
        });
    })
}

/// Rings inside each other, each on a cord from the one around it.
pub(super) fn loops(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (3, 3), |rng, grid| {
        let mut left = 0;
        let mut right = grid.width - 1;
        let mut bottom = rng.few(0, grid.height - 3);
        let mut top = grid.height - 1;
        let leg = rng.below(grid.width);
        grid.fill_column(leg, 0..=bottom, FIXED);
        loop {
            grid.fill(left..=right, bottom..=top, FIXED);
            grid.fill(left + 1..=right - 1, bottom + 1..=top - 1, 0);
            let gap = rng.few(2, 2 + grid.width.min(grid.height) / 3);
            if right - left < 2 * gap + 2 || top - bottom < 2 * gap + 2 {
                break;
            }
            left += gap;
            right -= gap;
            bottom += gap;
            top -= gap;
            let cord = rng.between(left, right);
            grid.fill_column(cord, top..=top + gap, FIXED);
        }
        let cord = left.midpoint(right);
        grid.fill_column(cord, rng.between(bottom + 2, top)..=top, FIXED);
    })
}

/// A beam at the very top of a mast, with little below it.
pub(super) fn long_drop(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (2, 3), |rng, grid| {
        let top = grid.height - 1;
        let ground = rng.few(0, grid.height / 3);
        rough_ground(rng, grid, ground);
        grid.fill_column(0, 0..=top, FIXED);
        grid.fill_row(1..=rng.often_at_edge(1, grid.width - 1), top, PIECE);
        if rng.chance(40) {
            roughen(rng, grid);
        }
    })
}

/// A beam with a long leg, which one pillar stops under the beam before the leg can land. A
/// program that looks at only part of a piece lets it fall too far.
pub(super) fn perches(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (5, 4), |rng, grid| {
        let right = grid.width - 1;
        let top = grid.height - 1;
        let near = rng.few(2, right - 2);
        let far = right - rng.few(0, right - near - 2);
        let (leg, pillar) = rng.pick(&[(near, far), (far, near)]);
        let foot = rng.few(2, top - 1);
        let gap = rng.few(1, foot - 1);
        grid.fill_column(0, 0..=top, FIXED);
        grid.fill_column(pillar, 0..=top - 1 - gap, FIXED);
        grid.fill_row(1..=right, top, PIECE);
        grid.fill_column(leg, foot..=top, PIECE);
    })
}

/// Bare floor, or columns of up to `most` rows on some or all of it.
fn rough_ground(rng: &mut Rng, grid: &mut Grid, most: usize) {
    let density = rng.pick(&[0, 10, 50, 100]);
    for x in 0..grid.width {
        if most > 0 && rng.chance(density) {
            grid.fill_column(x, 0..=rng.below(most), FIXED);
        }
    }
}
