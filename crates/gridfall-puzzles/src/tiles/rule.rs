//! The rules on a [`Grid`], written plainly, for generators and as a second oracle. A fuzz target
//! compares them with the reference.

use std::collections::HashSet;

use gridfall_harness::{Grid, Values};
use gridfall_model::tiles::Direction;

/// The judges' largest tile, 1024.
pub(super) const HIGHEST: u8 = 10;

/// What scripts call the moves. These never change.
pub(super) const NAMES: [&str; 4] = ["left", "right", "up", "down"];

/// With fewer moves left than this, it is quicker to search a board again than to remember it.
const MOVES_WORTH_REMEMBERING: usize = 3;

/// The tile that a cell stands for, or 0.
pub(super) fn value(exponent: u8) -> u64 {
    // The mask turns the 1 of an empty cell into 0.
    (1 << exponent) & !1
}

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

/// The largest tile of any line of moves. A board is not followed if doubling its highest tile on
/// every move would not help.
pub(super) fn largest(grid: &Grid, moves: usize) -> u64 {
    let mut best = 0;
    let mut seen = HashSet::new();
    let mut pending = vec![(grid.clone(), moves)];
    while let Some((grid, left)) = pending.pop() {
        let highest = highest(&grid);
        best = best.max(highest);
        let can_help = usize::from(highest) + left > usize::from(best);
        if can_help && (left < MOVES_WORTH_REMEMBERING || seen.insert((grid.clone(), left))) {
            for direction in Direction::ALL {
                let next = slide(&grid, direction);
                if next != grid {
                    pending.push((next, left - 1));
                }
            }
        }
    }
    value(best)
}

/// The cells that a search of every line looks at. A move costs as much as 30 besides.
pub(super) fn work(case: &Values) -> f64 {
    4_f64.powi(case.moves() as i32) * (case.board().cells.len() + 30) as f64
}
