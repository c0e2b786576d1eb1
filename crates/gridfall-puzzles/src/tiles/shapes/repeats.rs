//! Boards on which the best line begins with given moves along one row. If those turn back, another
//! line may be as good.
//!
//! A move and its opposite join the same tiles, except in a run of odd length: `4 2 2 2` is
//! `4 4 2` to the left, and `4 2 4` to the right. So the row is built backwards from its last join,
//! and each earlier move gets such a run. The moves that remain go up a column of ever larger
//! tiles, which the row's tile meets only if the last move along the row was the right one too.

use gridfall_harness::{Grid, Rng, Size};

use crate::tiles::rule::HIGHEST;

pub(super) fn repeats(rng: &mut Rng, size: Size) -> Grid {
    // The last move along the row joins two tiles of the value `top`. The row holds how often each
    // tile is yet to double before it has that value.
    let mut row = vec![0, 0];
    let mut along_row = 1;
    // Where the last join's tile ends: each move to the right leaves a spare tile on its left.
    let mut column = 0;
    let rightward_percent = rng.pick(&[0, 30, 60]);
    while along_row < size.moves.min(HIGHEST.into()) {
        let is_rightward = rng.chance(rightward_percent);
        let earlier = before_move(&row, is_rightward);
        if earlier.len() > size.width {
            break;
        }
        row = earlier;
        along_row += 1;
        column += usize::from(is_rightward);
    }
    let up_column = size.moves.saturating_sub(along_row);
    let top = rng.between(along_row, usize::from(HIGHEST).saturating_sub(up_column)) as u8;
    let mut grid = size.empty_grid();
    for (x, doublings) in row.into_iter().enumerate() {
        grid.set((x, 0), top - doublings);
    }
    for y in 1..=up_column {
        // Small tiles that cannot join keep the column away from the wall.
        for x in 0..column {
            grid.set((x, y), 1 + (x + y) as u8 % 2);
        }
        grid.set((column, y), HIGHEST.min(top + y as u8));
    }
    grid
}

/// A row that only a move to the left, or only one to the right, turns into this one, with a spare
/// tile behind it. Each tile is given as how often it is yet to double.
fn before_move(row: &[u8], is_rightward: bool) -> Vec<u8> {
    let mut row = row.to_vec();
    if is_rightward {
        row.reverse();
    }
    // Tiles stay as they are up to the first that would join its neighbour too early.
    let kept = 1 + row.windows(2).take_while(|pair| pair[0] != pair[1]).count();
    let mut earlier = row[..kept].to_vec();
    earlier.extend(row[kept..].iter().flat_map(|&doublings| [doublings + 1; 2]));
    earlier.extend(earlier.last().copied());
    if is_rightward {
        earlier.reverse();
    }
    earlier
}
