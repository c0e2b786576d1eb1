use std::fmt;

use crate::cell::Cell;
use crate::error::BoardError;
use crate::format::Cells;
use crate::grid::Grid;
use crate::limits::MAX_WALL_SIDE;

/// The judge's largest brick.
pub(super) const MAX_VALUE: u8 = 9;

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
    grid: Grid,
}

impl Wall {
    /// An empty wall. Each side must be 1 to [`MAX_WALL_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Wall, BoardError> {
        BoardError::check("the wall's width", width, 1..=MAX_WALL_SIDE)?;
        BoardError::check("the wall's height", height, 1..=MAX_WALL_SIDE)?;
        Ok(Wall::from_grid(Grid::new(width, height)))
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

    /// Its cells: the value of each brick.
    #[doc(hidden)]
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The reverse of [`Wall::grid`]. Nothing is checked: the caller keeps to the sizes that `new`
    /// takes and the values that `set` takes.
    #[doc(hidden)]
    #[inline]
    pub fn from_grid(grid: Grid) -> Wall {
        Wall { grid }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.grid.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.grid.height
    }

    /// The value of the brick at `cell`. It is 0 if the cell is empty or outside the wall.
    #[inline]
    pub fn value(&self, cell: Cell) -> u8 {
        self.grid.get(cell.point())
    }

    /// Puts a brick of value 1 to 9, or 0 for none, in a cell inside the wall.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: u8) -> Result<(), BoardError> {
        BoardError::check("a cell's value", value.into(), 0..=MAX_VALUE.into())?;
        self.grid.set_cell(cell, value)
    }

    /// The number of bricks.
    pub fn count(&self) -> usize {
        self.grid.count()
    }

    /// The cells that hold a brick, in order.
    pub fn bricks(&self) -> impl Iterator<Item = Cell> {
        self.grid.filled()
    }

    /// The values of one row, from the left.
    #[doc(hidden)]
    #[inline]
    pub fn row_values(&self, row: usize) -> &[u8] {
        self.grid.row(row)
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Cells::from(0..=MAX_VALUE).text_of(&self.grid))
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Wall(\n{self})")
    }
}
