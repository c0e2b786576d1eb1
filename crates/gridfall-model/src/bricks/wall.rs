use std::fmt;

use crate::limits::MAX_WALL_SIDE;
use crate::{BoardError, Cell};

const MAX_VALUE: usize = 9;

/// A grid of cells, each 0 for empty or a brick of value 1 to 9. It prints as in the judge's
/// input: the top row first, and a newline after every row.
///
/// ```
/// use gridfall_model::{Cell, bricks::Wall};
///
/// let wall = Wall::from_rows(&[
///     [0, 3, 0],
///     [1, 1, 2],
/// ])?;
/// assert_eq!(wall.value(Cell { row: 1, column: 1 }), 3);
/// assert_eq!(wall.to_string(), "0 3 0\n1 1 2\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wall {
    width: usize,
    height: usize,
    /// Rows from the floor up.
    values: Box<[u8]>,
}

impl Wall {
    /// An empty wall. Each side must be 1 to [`MAX_WALL_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Wall, BoardError> {
        BoardError::check("the wall's width", width, 1..=MAX_WALL_SIDE)?;
        BoardError::check("the wall's height", height, 1..=MAX_WALL_SIDE)?;
        Ok(Wall {
            width,
            height,
            values: vec![0; width * height].into(),
        })
    }

    /// A wall whose cells are what `value` says.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut value: impl FnMut(Cell) -> u8,
    ) -> Result<Wall, BoardError> {
        let mut wall = Wall::new(width, height)?;
        for cell in Cell::all(width, height) {
            wall.set(cell, value(cell))?;
        }
        Ok(wall)
    }

    /// A wall from its picture, the top row first.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Wall, BoardError> {
        let width = BoardError::even_width(rows.iter().map(|row| row.as_ref().len()))?;
        let height = rows.len();
        Wall::from_fn(width, height, |cell| {
            rows[height - 1 - cell.row].as_ref()[cell.column]
        })
    }

    /// A wall from its values, for a reader that has checked them and the size.
    pub(super) fn from_checked(width: usize, height: usize, values: Vec<u8>) -> Wall {
        debug_assert_eq!(values.len(), width * height);
        Wall {
            width,
            height,
            values: values.into(),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The value of the brick at `cell`. It is 0 if the cell is empty or outside the wall.
    #[inline]
    pub fn value(&self, cell: Cell) -> u8 {
        let inside = cell.row < self.height && cell.column < self.width;
        if inside {
            self.values[cell.row * self.width + cell.column]
        } else {
            0
        }
    }

    /// Puts a brick of value 1 to 9, or 0 for none, in a cell inside the wall.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: u8) -> Result<(), BoardError> {
        BoardError::check("the row", cell.row, 0..=self.height - 1)?;
        BoardError::check("the column", cell.column, 0..=self.width - 1)?;
        BoardError::check("a cell's value", value.into(), 0..=MAX_VALUE)?;
        self.values[cell.row * self.width + cell.column] = value;
        Ok(())
    }

    /// The number of bricks.
    pub fn count(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// The cells that hold a brick, in order.
    pub fn bricks(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.width, self.height).filter(|&cell| self.value(cell) != 0)
    }

    /// The values of one row, from the left.
    #[doc(hidden)]
    #[inline]
    pub fn row_values(&self, row: usize) -> &[u8] {
        &self.values[row * self.width..][..self.width]
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.values.chunks(self.width).rev() {
            let line: String = row
                .iter()
                .flat_map(|value| [char::from(b'0' + value), ' '])
                .collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wall(\n{self})")
    }
}
