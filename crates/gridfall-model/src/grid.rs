use std::fmt::{self, Display};

use crate::{BoardError, Cell};

/// The cells of a small board. The default value is an empty cell.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    width: usize,
    /// Rows from the floor up.
    values: Box<[T]>,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// An empty grid. Neither side may be 0.
    pub(crate) fn new(width: usize, height: usize) -> Grid<T> {
        let values = vec![T::default(); width * height].into();
        Grid { width, values }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// A cell outside the grid is empty.
    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> T {
        if cell.row < self.height() && cell.column < self.width {
            self.row(cell.row)[cell.column]
        } else {
            T::default()
        }
    }

    pub(crate) fn set(&mut self, cell: Cell, value: T) -> Result<(), BoardError> {
        BoardError::check("the row", cell.row, 0..=self.height() - 1)?;
        BoardError::check("the column", cell.column, 0..=self.width - 1)?;
        self.values[cell.row * self.width + cell.column] = value;
        Ok(())
    }

    /// The cells that are not empty, in order.
    pub(crate) fn filled(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.width, self.height()).filter(|&cell| self.get(cell) != T::default())
    }

    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.width..][..self.width]
    }

    /// The rows in the order of a text.
    pub(crate) fn rows_from_top(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.values.rchunks_exact_mut(self.width)
    }

    /// Prints the top row first, with `gap` between cells and a newline after every row.
    pub(crate) fn write<D: Display>(
        &self,
        f: &mut fmt::Formatter<'_>,
        gap: &str,
        spell: impl Fn(T) -> D,
    ) -> fmt::Result {
        for row in self.values.rchunks_exact(self.width) {
            for (column, &value) in row.iter().enumerate() {
                let end = if column + 1 == self.width { "\n" } else { gap };
                write!(f, "{}{end}", spell(value))?;
            }
        }
        Ok(())
    }
}
