//! What the puzzles' typed boards do with the grid that they hold.

use std::fmt;

use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::cells::{Cells, Spelling};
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
        let points = self.points().filter(|&point| self.get(point) != 0);
        points.map(Cell::at)
    }

    /// The values of one row, from the left.
    #[doc(hidden)]
    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.cells[row * self.width..][..self.width]
    }

    /// Prints it as in an input: the top row first, and a newline after every row. A value that no
    /// input has is `.`.
    pub(crate) fn print(&self, cells: Cells, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_spaced = matches!(cells.spelling, Spelling::Numbers(_));
        let mut text = String::new();
        for row in self.cells.rchunks(self.width) {
            for (column, &value) in row.iter().enumerate() {
                if is_spaced && column > 0 {
                    text.push(' ');
                }
                match value <= cells.most {
                    true => cells.write(value, &mut text),
                    false => text.push('.'),
                }
            }
            text.push('\n');
        }
        f.write_str(&text)
    }
}
