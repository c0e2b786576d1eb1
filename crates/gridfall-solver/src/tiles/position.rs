use gridfall_model::tiles::{Board, Direction};

use super::backend::{Backend, Towards};
use super::grid::Grid;
use super::preview::Preview;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    pub(super) const BOTH: [Axis; 2] = [Axis::Horizontal, Axis::Vertical];

    pub(super) fn directions(self) -> [Direction; 2] {
        match self {
            Axis::Horizontal => [Direction::Left, Direction::Right],
            Axis::Vertical => [Direction::Up, Direction::Down],
        }
    }
}

pub(super) fn axis_and_end(direction: Direction) -> (Axis, Towards) {
    match direction {
        Direction::Left => (Axis::Horizontal, Towards::FirstRow),
        Direction::Right => (Axis::Horizontal, Towards::LastRow),
        Direction::Up => (Axis::Vertical, Towards::LastRow),
        Direction::Down => (Axis::Vertical, Towards::FirstRow),
    }
}

/// What a move did.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    Nothing,
    Slid,
    Joined,
}

/// A board, kept both upright and transposed so that any move slides along columns.
#[derive(Clone, Debug)]
pub(super) struct Position {
    upright: Grid,
    transposed: Grid,
    backend: &'static dyn Backend,
}

impl Position {
    pub(super) fn new(board: &Board, backend: &'static dyn Backend) -> Position {
        let (upright, mut transposed) = (Grid::of(board), Grid::empty(board.side()));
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

    /// The grid whose columns lie along `axis`.
    pub(super) fn along(&self, axis: Axis) -> &Grid {
        match axis {
            Axis::Horizontal => &self.transposed,
            Axis::Vertical => &self.upright,
        }
    }

    /// Overwrites `after`, a position of the same size, with what a move makes of this one.
    pub(super) fn slide(&self, direction: Direction, after: &mut Position) -> Change {
        let (axis, towards) = axis_and_end(direction);
        let (slid, other) = match axis {
            Axis::Horizontal => (&mut after.transposed, &mut after.upright),
            Axis::Vertical => (&mut after.upright, &mut after.transposed),
        };
        let mut joined = false;
        for (from, to) in self.along(axis).bands().zip(slid.bands_mut()) {
            joined |= self.backend.slide(from, towards, to);
        }
        self.backend.transpose(slid, other);
        if joined {
            Change::Joined
        } else if after.upright == self.upright {
            Change::Nothing
        } else {
            Change::Slid
        }
    }

    /// The least [`Position::unpaired_sum`] after a move, found without making it.
    pub(super) fn unpaired_sum_after(&self, direction: Direction, exponent: u8) -> u64 {
        let ((axis, towards), mut preview) = (axis_and_end(direction), Preview::new());
        let grid = self.along(axis);
        self.backend.preview(grid, towards, exponent, &mut preview);
        u64::from(preview.fewest_unpaired()) << exponent
    }

    /// The sum of the tiles with this exponent that a move along `axis` does not join.
    pub(super) fn unpaired_sum(&self, axis: Axis, exponent: u8) -> u64 {
        let bands = self.along(axis).bands();
        let counts = bands.map(|band| self.backend.count_unpaired(band, exponent));
        u64::from(counts.sum::<u32>()) << exponent
    }
}
