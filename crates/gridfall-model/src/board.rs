//! What the puzzles' typed boards do with the grid that they hold.

use crate::cell::Cell;
use crate::error::BoardError;
use crate::grid::Grid;

impl Grid {
    /// Sets a cell, which must be on the grid.
    #[inline]
    pub(crate) fn set_cell(&mut self, cell: Cell, value: u8) -> Result<(), BoardError> {
        BoardError::check("the row", cell.row, 0..=self.height - 1)?;
        BoardError::check("the column", cell.column, 0..=self.width - 1)?;
        self.set(cell.point(), value);
        Ok(())
    }

    /// The cells that are not 0, in order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = Cell> {
        self.filled_points().map(Cell::at)
    }

    /// The values of one row, from the left.
    #[doc(hidden)]
    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[row * self.width..][..self.width]
    }
}
