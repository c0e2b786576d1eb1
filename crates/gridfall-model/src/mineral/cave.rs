use std::fmt;

use super::clean::{self, WORD_BITS};
use crate::cell::Cell;
use crate::error::BoardError;
use crate::grid::Grid;
use crate::limits::MAX_CAVE_SIDE;

/// A grid of cells, each empty or mineral. It prints as the judge's output: the top row first,
/// and a newline after every row.
///
/// ```
/// use gridfall_model::{Cell, mineral::Cave};
///
/// let cave = Cave::from_rows(&[
///     ".xx",
///     ".x.",
/// ])?;
/// assert!(cave.has_mineral(Cell { row: 1, column: 2 }));
/// assert_eq!(cave.to_string(), ".xx\n.x.\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cave {
    width: usize,
    height: usize,
    /// Rows from the floor up, each a whole number of words. Bits past the width are zero.
    words: Vec<u64>,
}

impl Cave {
    /// An empty cave. Each side must be 1 to [`MAX_CAVE_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Cave, BoardError> {
        BoardError::check("the cave's width", width, 1..=MAX_CAVE_SIDE)?;
        BoardError::check("the cave's height", height, 1..=MAX_CAVE_SIDE)?;
        let words = vec![0; width.div_ceil(WORD_BITS) * height];
        Ok(Cave {
            width,
            height,
            words,
        })
    }

    /// A cave with a mineral wherever `has_mineral` says so.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut has_mineral: impl FnMut(Cell) -> bool,
    ) -> Result<Cave, BoardError> {
        let mut cave = Cave::new(width, height)?;
        for cell in Cell::all(width, height) {
            cave.set(cell, has_mineral(cell))?;
        }
        Ok(cave)
    }

    /// A cave from its picture: the top row first, `.` empty and `x` mineral.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Cave, BoardError> {
        let width = BoardError::even_width(rows.iter().map(|row| row.as_ref().chars().count()))?;
        let mut cave = Cave::new(width, rows.len())?;
        for (index, text) in rows.iter().enumerate() {
            let row = rows.len() - 1 - index;
            for (column, found) in text.as_ref().chars().enumerate() {
                match found {
                    '.' | 'x' => cave.set(Cell { row, column }, found == 'x')?,
                    _ => {
                        return Err(BoardError::UnknownCell {
                            index,
                            column,
                            found,
                        });
                    }
                }
            }
        }
        Ok(cave)
    }

    /// A cave from its words, for a reader that has checked them and the size.
    pub(super) fn from_checked(width: usize, height: usize, words: Vec<u64>) -> Cave {
        debug_assert_eq!(words.len(), width.div_ceil(WORD_BITS) * height);
        Cave {
            width,
            height,
            words,
        }
    }

    /// Its cells: 0 for an empty one, and 1 for a mineral.
    #[doc(hidden)]
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::new(self.width, self.height);
        for (row, cells) in grid.cells.chunks_mut(self.width).enumerate() {
            for (word, cells) in self.row_words(row).iter().zip(cells.chunks_mut(WORD_BITS)) {
                for (bit, cell) in cells.iter_mut().enumerate() {
                    *cell = (word >> bit & 1) as u8;
                }
            }
        }
        grid
    }

    /// The reverse of [`Cave::grid`]. The caller keeps to the sizes that [`Cave::new`] takes.
    #[doc(hidden)]
    pub fn from_grid(grid: &Grid) -> Cave {
        let words = grid.cells.chunks(grid.width).flat_map(words_of).collect();
        Cave::from_checked(grid.width, grid.height, words)
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether `cell` holds a mineral. A cell outside the cave does not.
    #[inline]
    pub fn has_mineral(&self, cell: Cell) -> bool {
        if cell.row >= self.height || cell.column >= self.width {
            return false;
        }
        let word = self.row_words(cell.row)[cell.column / WORD_BITS];
        word >> (cell.column % WORD_BITS) & 1 == 1
    }

    /// Fills or empties a cell, which must be inside the cave.
    #[inline]
    pub fn set(&mut self, cell: Cell, mineral: bool) -> Result<(), BoardError> {
        BoardError::check("the row", cell.row, 0..=self.height - 1)?;
        BoardError::check("the column", cell.column, 0..=self.width - 1)?;
        let word = &mut self.row_words_mut(cell.row)[cell.column / WORD_BITS];
        let bit = cell.column % WORD_BITS;
        *word = *word & !(1 << bit) | u64::from(mineral) << bit;
        Ok(())
    }

    /// The number of minerals.
    pub fn count(&self) -> usize {
        self.words
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The cells that hold a mineral, in order.
    pub fn minerals(&self) -> impl Iterator<Item = Cell> {
        Cell::all(self.width, self.height).filter(|&cell| self.has_mineral(cell))
    }

    /// One row as bits: column `c` is bit `c % 64` of word `c / 64`.
    #[doc(hidden)]
    #[inline]
    pub fn row_words(&self, row: usize) -> &[u64] {
        let stride = self.width.div_ceil(WORD_BITS);
        &self.words[row * stride..][..stride]
    }

    /// As [`Cave::row_words`]. The caller keeps the bits past the width zero.
    #[doc(hidden)]
    #[inline]
    pub fn row_words_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.width.div_ceil(WORD_BITS);
        &mut self.words[row * stride..][..stride]
    }
}

/// The words of a row whose cells are 0 if they are empty.
pub(super) fn words_of(row: &[u8]) -> impl Iterator<Item = u64> {
    let add = |word, &cell| word << 1 | u64::from(cell != 0);
    row.chunks(WORD_BITS)
        .map(move |cells| cells.iter().rfold(0, add))
}

impl fmt::Display for Cave {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = vec![0; self.width.next_multiple_of(WORD_BITS) + 1];
        for row in (0..self.height).rev() {
            clean::spell(self.row_words(row), &mut line);
            line[self.width] = b'\n';
            f.write_str(str::from_utf8(&line[..=self.width]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Cave {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cave(\n{self})")
    }
}
