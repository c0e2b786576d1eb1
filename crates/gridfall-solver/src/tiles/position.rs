use gridfall_model::tiles::{Board, Direction};

use super::backend::{Backend, Joins};
use super::grid::{Grid, Row, Towards, cells, value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Horizontal,
    Vertical,
}

/// The moves along each axis, in the order in which they are tried.
pub(super) const MOVES: [(Axis, [Direction; 2]); 2] = [
    (Axis::Horizontal, [Direction::Left, Direction::Right]),
    (Axis::Vertical, [Direction::Up, Direction::Down]),
];

pub(super) fn axis_and_end(direction: Direction) -> (Axis, Towards) {
    match direction {
        Direction::Left => (Axis::Horizontal, Towards::FirstRow),
        Direction::Right => (Axis::Horizontal, Towards::LastRow),
        Direction::Up => (Axis::Vertical, Towards::LastRow),
        Direction::Down => (Axis::Vertical, Towards::FirstRow),
    }
}

/// A board, kept both upright and transposed so that any move slides along columns.
#[derive(Clone, Debug)]
pub(super) struct Position {
    upright: Vec<Row>,
    transposed: Vec<Row>,
    pub(super) backend: &'static dyn Backend,
}

impl Position {
    pub(super) fn new(board: &Board, backend: &'static dyn Backend) -> Position {
        let mut upright = vec![Row::EMPTY; board.side()];
        let mut transposed = upright.clone();
        for (row, Row(cells)) in upright.iter_mut().enumerate() {
            cells[..board.side()].copy_from_slice(board.row_exponents(row));
        }
        backend.transpose(&upright, &mut transposed);
        Position {
            upright,
            transposed,
            backend,
        }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.upright
    }

    /// The value of every cell.
    pub(super) fn values(&self) -> impl Iterator<Item = u64> {
        cells(&self.upright).map(value)
    }

    pub(super) fn largest(&self) -> u64 {
        value(cells(&self.upright).max().unwrap_or(0))
    }

    /// For each [`Axis`], the grid whose columns lie along it.
    pub(super) fn grids(&self) -> [&Grid; 2] {
        [&self.transposed, &self.upright]
    }

    /// Overwrites `after`, a position of the same size, with what a move makes of this one. Returns
    /// nothing if that is the same board.
    pub(super) fn slide(&self, direction: Direction, after: &mut Position) -> Option<Joins> {
        let (axis, towards) = axis_and_end(direction);
        let (slid, other) = match axis {
            Axis::Horizontal => (&mut after.transposed, &mut after.upright),
            Axis::Vertical => (&mut after.upright, &mut after.transposed),
        };
        let grid = self.grids()[axis as usize];
        let joins = self.backend.slide(grid, towards, slid);
        self.backend.transpose(slid, other);
        (joins.any || after.upright != self.upright).then_some(joins)
    }
}
