//! Shapes that are built from lines and blocks.

use gridfall_harness::{Dice, Grid, Size};

use super::grown::roughen;
use super::{FIXED, PIECE, placed};

pub(super) fn stalks(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (2, 3), |dice, grid| {
        rough_ground(dice, grid, grid.height / 3);
        for _ in 0..dice.few(1, grid.width / 3 + 1) {
            let (x, top) = (
                dice.below(grid.width),
                dice.between(grid.height / 2, grid.height - 1),
            );
            let left = x.saturating_sub(dice.few(0, grid.width));
            grid.fill(x..=x, 0..=top, FIXED);
            grid.fill(left..=x + dice.few(1, grid.width), top..=top, PIECE);
        }
        roughen(dice, grid);
    })
}

pub(super) fn hanging(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (3, 3), |dice, grid| {
        let (mast, top) = (dice.between(2, grid.width - 1), grid.height - 1);
        rough_ground(dice, grid, grid.height / 4);
        grid.fill(mast..=mast, 0..=top, FIXED);
        grid.fill(0..=grid.width, top..=top, FIXED);
        let mut x = 0;
        while x < grid.width {
            if x.abs_diff(mast) > 1 {
                let end = dice.between(grid.height / 4 + 1, top - 1);
                grid.fill(x..=x, end..=top - 1, PIECE);
            }
            x += dice.between(2, 2 + grid.width / 4);
        }
        roughen(dice, grid);
    })
}

pub(super) fn slabs(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (2, 3), |dice, grid| {
        let (underside, top) = (dice.few(2, grid.height - 1), grid.height - 1);
        rough_ground(dice, grid, underside - 1);
        let holes = dice.pick(&[0, 0, 5, 20]);
        for point in grid.points().filter(|&(_, y)| y >= underside) {
            grid.set(point, if dice.chance(holes) { 0 } else { PIECE });
        }
        // A leg under the slab lets it fall one row. One at its side lets it fall all the way.
        if grid.width > 2 && dice.chance(50) {
            grid.fill(0..=1, 0..=top, 0);
            grid.fill(0..=0, 0..=underside, FIXED);
            grid.fill(1..=2, underside..=underside, PIECE);
        } else {
            grid.fill(0..=0, 0..=underside, FIXED);
        }
        roughen(dice, grid);
    })
}

pub(super) fn snakes(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (3, 3), |dice, grid| {
        let (pitch, upright) = (dice.few(2, 5), dice.chance(40));
        let on_snake = |along: usize, length: usize, across: usize| {
            let bend = if (across / pitch).is_multiple_of(2) {
                length - 1
            } else {
                0
            };
            across.is_multiple_of(pitch) || along == bend
        };
        let Grid { width, height, .. } = *grid;
        *grid = Grid::from_fn(width, height, |(x, y)| match (upright, y) {
            (false, _) => on_snake(x, width, y).into(),
            // Only its tail stands on the floor.
            (true, 0) => (x == 0).into(),
            (true, _) => on_snake(y - 1, height - 1, x).into(),
        });
    })
}

pub(super) fn loops(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (3, 3), |dice, grid| {
        let (mut left, mut right) = (0, grid.width - 1);
        let (mut bottom, mut top) = (dice.few(0, grid.height - 3), grid.height - 1);
        let leg = dice.below(grid.width);
        grid.fill(leg..=leg, 0..=bottom, FIXED);
        loop {
            grid.fill(left..=right, bottom..=top, FIXED);
            grid.fill(left + 1..=right - 1, bottom + 1..=top - 1, 0);
            let gap = dice.few(2, 2 + grid.width.min(grid.height) / 3);
            if right - left < 2 * gap + 2 || top - bottom < 2 * gap + 2 {
                break;
            }
            (left, right, bottom, top) = (left + gap, right - gap, bottom + gap, top - gap);
            let cord = dice.between(left, right);
            grid.fill(cord..=cord, top..=top + gap, FIXED);
        }
        let cord = left.midpoint(right);
        grid.fill(cord..=cord, dice.between(bottom + 2, top)..=top, FIXED);
    })
}

pub(super) fn long_drop(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (2, 3), |dice, grid| {
        let (top, ground) = (grid.height - 1, dice.few(0, grid.height / 3));
        rough_ground(dice, grid, ground);
        grid.fill(0..=0, 0..=top, FIXED);
        grid.fill(1..=dice.size(&(1..=grid.width - 1)), top..=top, PIECE);
        if dice.chance(40) {
            roughen(dice, grid);
        }
    })
}

/// A beam with a long leg, which one pillar stops under the beam before the leg can land. A
/// program that looks at only part of a piece lets it fall too far.
pub(super) fn perches(dice: &mut Dice, size: Size) -> Grid {
    placed(dice, size, (5, 4), |dice, grid| {
        let (right, top) = (grid.width - 1, grid.height - 1);
        let near = dice.few(2, right - 2);
        let far = right - dice.few(0, right - near - 2);
        let (leg, pillar) = dice.pick(&[(near, far), (far, near)]);
        let foot = dice.few(2, top - 1);
        let gap = dice.few(1, foot - 1);
        grid.fill(0..=0, 0..=top, FIXED);
        grid.fill(pillar..=pillar, 0..=top - 1 - gap, FIXED);
        grid.fill(1..=right, top..=top, PIECE);
        grid.fill(leg..=leg, foot..=top, PIECE);
    })
}

/// Bare floor, or columns of up to `most` rows on some or all of it.
fn rough_ground(dice: &mut Dice, grid: &mut Grid, most: usize) {
    let density = dice.pick(&[0, 10, 50, 100]);
    for x in 0..grid.width {
        if most > 0 && dice.chance(density) {
            grid.fill(x..=x, 0..=dice.below(most), FIXED);
        }
    }
}
