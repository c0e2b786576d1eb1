//! The rules on a [`Grid`], written plainly, for generators and as a second oracle. A fuzz target
//! compares them with the reference.

use std::collections::HashSet;

use gridfall_harness::Grid;
use gridfall_model::tiles::Direction;

/// Where the cells of one row or column are in a grid, from the wall that the tiles move towards.
pub(super) fn line(
    side: usize,
    direction: Direction,
    index: usize,
) -> impl Iterator<Item = usize> + Clone {
    let (first, step) = match direction {
        Direction::Left => (index * side, 1),
        Direction::Right => (index * side + side - 1, -1),
        Direction::Down => (index, side as isize),
        Direction::Up => (index + side * (side - 1), -(side as isize)),
    };
    (0..side as isize).map(move |at| first.wrapping_add_signed(at * step))
}

pub(super) fn slide(grid: &Grid, direction: Direction) -> Grid {
    let mut next = Grid::new(grid.width, grid.height);
    for index in 0..grid.width {
        let places = line(grid.width, direction, index);
        let tiles = places.clone().map(|place| grid.cells[place]);
        let mut tiles = tiles.filter(|&tile| tile != 0).peekable();
        for place in places {
            let Some(tile) = tiles.next() else { break };
            next.cells[place] = tile + u8::from(tiles.next_if_eq(&tile).is_some());
        }
    }
    next
}

pub(super) fn highest(grid: &Grid) -> u8 {
    grid.cells.iter().copied().max().unwrap_or(0)
}

/// The highest tile of any line of moves. A board is followed once for each number of moves left,
/// and not at all if doubling its highest tile on every move would not help.
pub(super) fn best(grid: &Grid, moves: usize) -> u8 {
    let (mut best, mut seen) = (0, HashSet::new());
    let mut pending = vec![(grid.clone(), moves)];
    while let Some((grid, left)) = pending.pop() {
        let highest = highest(&grid);
        best = best.max(highest);
        if usize::from(highest) + left > usize::from(best) && seen.insert((grid.clone(), left)) {
            let next = Direction::ALL.into_iter().map(|it| slide(&grid, it));
            pending.extend(
                next.filter(|next| *next != grid)
                    .map(|next| (next, left - 1)),
            );
        }
    }
    best
}
