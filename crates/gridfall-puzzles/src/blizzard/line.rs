//! Between a board and its line.

use gridfall_harness::Grid;
use gridfall_model::blizzard::{Cast, Direction, spiral};

/// The beads of a board, with no gaps.
pub(super) fn of(board: &Grid) -> Vec<u8> {
    let cells = spiral(board.width)
        .into_iter()
        .map(|point| board.get(point));
    cells.filter(|&bead| bead != 0).collect()
}

/// A board with as much of a line as fits.
pub(super) fn board(beads: &[u8], side: usize) -> Grid {
    let mut board = Grid::new(side, side);
    for (point, &bead) in spiral(side).into_iter().zip(beads) {
        board.set(point, bead);
    }
    board
}

/// The places in a line, from 0, that a cast strikes.
pub(super) fn struck(cast: Cast) -> Vec<usize> {
    let first = match cast.direction {
        Direction::Left => 1,
        Direction::Down => 3,
        Direction::Right => 5,
        Direction::Up => 7,
    };
    // Each ring has eight cells more than the one inside it.
    let place = |ring| ring * (first + 4 * (ring - 1)) - 1;
    (1..=cast.distance).map(place).collect()
}
