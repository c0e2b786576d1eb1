use gridfall_model::Cell;
use gridfall_model::tiles::{Board, Direction, Join, Slide, Turn};

use super::backend;
use super::grid::value;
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
        let position = Position::new(board, backend::choose(Switches::of(switches)));
        Play { position }
    }

    /// Makes a move, which may change nothing.
    pub fn slide(&mut self, direction: Direction) -> Turn {
        let before = self.position.clone();
        before.slide(direction, &mut self.position);
        turn(direction, &before, &self.position)
    }

    /// The board as it is now.
    pub fn board(&self) -> Board {
        let side = self.position.grid().len();
        Board::from_fn(side, |cell| value_at(&self.position, cell))
            .expect("a move keeps the size and the sum of a board")
    }
}

fn value_at(position: &Position, cell: Cell) -> u64 {
    value(position.grid()[cell.row].0[cell.column])
}

/// Tiles keep their order, so each cell from the wall on took the next tiles that add up to it.
fn turn(direction: Direction, before: &Position, after: &Position) -> Turn {
    let (axis, towards) = axis_and_end(direction);
    let side = before.grid().len();
    let mut slides = Vec::new();
    let mut joins = Vec::new();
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
            let mut sources = vec![first];
            if value != made {
                sources.extend(tiles.next());
                joins.push(Join {
                    cell: to,
                    value: made,
                });
            }
            sources.retain(|&from| from != to);
            slides.extend(sources.into_iter().map(|from| Slide { from, to, value }));
        }
    }
    Turn::new(direction, slides, joins, after.largest())
}
