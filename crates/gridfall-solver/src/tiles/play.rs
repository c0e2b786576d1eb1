use gridfall_model::Cell;
use gridfall_model::tiles::{Board, Direction, Join, Slide, Turn};

use super::backend;
use super::grid::{Grid, value};
use super::position::{Axis, Position, axis_and_end};
use crate::switches::{Switch, Switches};

/// A board in play: make one move at a time, and read what happened.
///
/// ```
/// use gridfall_solver::tiles::{Board, Direction, Play};
///
/// let mut play = Play::new(&Board::from_rows(&[
///     [2, 2, 2],
///     [0, 0, 0],
///     [4, 0, 4],
/// ])?);
/// let turn = play.slide(Direction::Right);
///
/// assert_eq!((turn.joins.len(), turn.largest), (2, 8));
/// assert_eq!(play.board(), Board::from_rows(&[
///     [0, 2, 4],
///     [0, 0, 0],
///     [0, 0, 8],
/// ])?);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    position: Position,
}

impl Play {
    /// Starts from `board`.
    pub fn new(board: &Board) -> Play {
        Play::with_switches(board, &[])
    }

    /// For tests. Not part of the stable API.
    #[doc(hidden)]
    pub fn with_switches(board: &Board, switches: &[Switch]) -> Play {
        let switches = Switches::of(switches);
        let position = Position::new(board, backend::choose(switches));
        Play { position }
    }

    /// Makes a move, which may change nothing.
    pub fn slide(&mut self, direction: Direction) -> Turn {
        let before = self.position.clone();
        before.slide(direction, &mut self.position);
        turn(direction, before.grid(), self.position.grid())
    }

    /// The board as it is now.
    pub fn board(&self) -> Board {
        let grid = self.position.grid();
        Board::from_fn(grid.side(), |cell| value_at(grid, cell))
            .expect("a move keeps the size and the sum of a board")
    }
}

fn value_at(grid: &Grid, cell: Cell) -> u64 {
    value(grid.get(cell.row, cell.column))
}

/// Tiles keep their order, so each cell from the wall on took the next tiles that add up to it.
fn turn(direction: Direction, before: &Grid, after: &Grid) -> Turn {
    let ((axis, towards), side) = (axis_and_end(direction), before.side());
    let (mut slides, mut joins) = (Vec::new(), Vec::new());
    for line in 0..side {
        let cells = (0..side).map(|distance| {
            let (row, column) = match axis {
                Axis::Horizontal => (line, towards.row(distance, side)),
                Axis::Vertical => (towards.row(distance, side), line),
            };
            Cell { row, column }
        });
        let mut tiles = cells.clone().filter(|&cell| value_at(before, cell) != 0);
        for to in cells {
            let made = value_at(after, to);
            let Some(first) = tiles.next() else { break };
            let value = value_at(before, first);
            let second = (value != made).then(|| tiles.next()).flatten();
            let moved = [first].into_iter().chain(second).filter(|&from| from != to);
            slides.extend(moved.map(|from| Slide { from, to, value }));
            joins.extend(second.map(|_| Join {
                cell: to,
                value: made,
            }));
        }
    }
    Turn::new(direction, slides, joins, value(after.largest()))
}
