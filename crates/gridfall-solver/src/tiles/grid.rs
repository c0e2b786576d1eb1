use gridfall_model::limits::MAX_BOARD_SIDE;

/// A row of exponents: 0 for an empty cell, and `e` for a tile of 2 to the power `e`. The cells
/// past the last column are always empty, so that a vector can take many columns at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u8; MAX_BOARD_SIDE]);

impl Row {
    pub(super) const EMPTY: Row = Row([0; MAX_BOARD_SIDE]);
}

/// The rows of a square, from the floor up.
pub(super) type Grid = [Row];

/// The exponent of every cell.
pub(super) fn cells(grid: &Grid) -> impl Iterator<Item = u8> {
    grid.iter().flat_map(|row| &row.0[..grid.len()]).copied()
}

/// The number that a cell with this exponent shows.
pub(super) fn value(exponent: u8) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// The end of the columns that tiles slide to.
#[derive(Clone, Copy)]
pub(super) enum Towards {
    FirstRow,
    LastRow,
}

impl Towards {
    /// The row that is `distance` rows from this end.
    #[inline(always)]
    pub(super) fn row(self, distance: usize, side: usize) -> usize {
        match self {
            Towards::FirstRow => distance,
            Towards::LastRow => side - 1 - distance,
        }
    }
}
