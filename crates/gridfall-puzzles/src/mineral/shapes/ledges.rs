//! Shapes in which a piece reaches round a ledge, which noise all but never makes.
//!
//! ```text
//! ..ooo    the bar
//! ..x.o    the peg that holds it, unless the bar reaches the mast
//! xxx.o    the ledge, and the spine
//! x...o
//! x.ooo    the arm
//! x....
//! x....    the mast
//! ```
//!
//! `FIXED` cells are to stay put, and `PIECE` cells to fall. `placed` takes the least width and
//! height of a shape, and puts it somewhere in the cave.

use gridfall_harness::{Grid, Rng, Size};

use super::parts::{FIXED, PIECE, placed, roughen};

/// One ledge with one arm below it, as in the picture.
pub(super) fn hooks(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (5, 7), |rng, grid| combs(rng, grid, 1))
}

/// Several ledges, one below another.
pub(super) fn teeth(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (5, 11), |rng, grid| {
        let teeth = rng.between(2, grid.height / 5);
        combs(rng, grid, teeth);
    })
}

/// The peg comes in through a gap in the ring's left side.
pub(super) fn rings(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (7, 9), |rng, grid| {
        let right = rng.between(6, grid.width - 1);
        let top = grid.height - 1;
        let tip = rng.between(4, right - 2);
        let left = rng.between(2, tip - 2);
        let bottom = rng.between(2, top - 6);
        let ledge = rng.between(bottom + 2, top - 4);
        let gap_top = rng.between(ledge + 2, top - 1);
        grid.fill(left..=right, bottom..=top, PIECE);
        grid.fill(left + 1..=right - 1, bottom + 1..=top - 1, 0);
        grid.fill_column(left, ledge - 1..=gap_top, 0);
        grid.fill_column(0, 0..=ledge, FIXED);
        grid.fill_row(0..=tip, ledge, FIXED);
        grid.fill_column(tip, ledge..=top - 1, FIXED);
        roughen(rng, grid);
    })
}

/// The arm lands under the ledge, before the bar can land on it. No promise is against that.
pub(super) fn jaws(rng: &mut Rng, size: Size) -> Grid {
    placed(rng, size, (5, 8), |rng, grid| {
        let spine = rng.between(4, grid.width - 1);
        let top = grid.height - 1;
        let tip = rng.between(2, spine - 2);
        let drop = rng.few(1, (top - 5) / 2);
        let ledge = top - drop - 2 - rng.few(0, top - 5 - 2 * drop);
        let arm = ledge - 2 - rng.few(0, ledge - 3 - drop);
        let stop = rng.between(2, tip);
        grid.fill_column(0, 0..=top, FIXED);
        grid.fill_row(0..=tip, ledge, FIXED);
        grid.fill_row(1..=spine, top, PIECE);
        grid.fill_column(spine, arm..=top, PIECE);
        grid.fill_row(rng.between(2, stop)..=spine, arm, PIECE);
        // A tooth of the arm meets one that stands on the floor. Either may be missing.
        let standing = rng.often_at_edge(0, arm - drop);
        for y in 0..standing {
            grid.set((stop, y), FIXED);
        }
        grid.fill_column(stop, standing + drop..=arm, PIECE);
        roughen(rng, grid);
    })
}

/// Draws up to `teeth` ledges from the top down, each with an arm of the piece below it.
fn combs(rng: &mut Rng, grid: &mut Grid, teeth: usize) {
    let spine = rng.between(4, grid.width - 1);
    let top = grid.height - 1;
    let on_peg = grid.height < 8 || rng.chance(50);
    let mut bar = top;
    for tooth in 0..teeth {
        if bar < 6 {
            break;
        }
        let slack = (bar - 6) / (teeth - tooth);
        let tip = rng.between(2, spine - 2);
        // Only a tip that stands above the rest of its ledge stops the piece on its own.
        let rise = rng.between(0, slack.min(2));
        let tip_top = bar - 2 - rng.few(0, (slack - rise) / 2);
        let ledge = tip_top - rise;
        let arm = ledge - 2 - rng.few(0, (ledge - 4).min(slack));
        grid.fill_column(0, 0..=ledge, FIXED);
        grid.fill_row(0..=tip, ledge, FIXED);
        grid.fill_column(tip, ledge..=tip_top, FIXED);
        grid.fill_column(spine, arm..=bar, PIECE);
        let thickness = rng.between(0, usize::from(arm > 2));
        grid.fill(rng.between(2, tip)..=spine, arm - thickness..=arm, PIECE);
        if tooth == 0 {
            let post = if on_peg { tip } else { 0 };
            grid.fill_row(post..=spine, top, PIECE);
            grid.fill_column(post, ledge..=top - usize::from(on_peg), FIXED);
        }
        bar = arm - thickness;
    }
    roughen(rng, grid);
}
