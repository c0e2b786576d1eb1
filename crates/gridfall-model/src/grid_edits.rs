//! What generators and the shrinker do to a grid. Neither engine uses any of it.

use std::ops::{Range, RangeInclusive};

use crate::grid::{Grid, Point};
use crate::rng::Rng;

#[doc(hidden)]
impl Grid {
    /// Sets a rectangle, as far as it is on the grid.
    pub fn fill(&mut self, xs: RangeInclusive<usize>, ys: RangeInclusive<usize>, value: u8) {
        for y in ys {
            for x in xs.clone() {
                self.set((x, y), value);
            }
        }
    }

    /// The number of cells that are not 0.
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != 0).count()
    }

    /// The same from right to left.
    pub fn mirrored(&self) -> Grid {
        Grid::from_fn(self.width, self.height, |(x, y)| {
            self.get((self.width - 1 - x, y))
        })
    }

    /// The same after a quarter turn anticlockwise.
    pub fn turned(&self) -> Grid {
        Grid::from_fn(self.height, self.width, |(x, y)| {
            self.get((y, self.height - 1 - x))
        })
    }

    /// The same with some columns taken out.
    pub fn without_columns(&self, cut: Range<usize>) -> Grid {
        Grid::from_fn(self.width - cut.len(), self.height, |(x, y)| {
            self.get((if x < cut.start { x } else { x + cut.len() }, y))
        })
    }

    /// The same with some rows taken out.
    pub fn without_rows(&self, cut: Range<usize>) -> Grid {
        Grid::from_fn(self.width, self.height - cut.len(), |(x, y)| {
            self.get((x, if y < cut.start { y } else { y + cut.len() }))
        })
    }

    /// The same with column `x` twice.
    pub fn with_column_doubled(&self, x: usize) -> Grid {
        Grid::from_fn(self.width + 1, self.height, |(column, row)| {
            self.get((column - usize::from(column > x), row))
        })
    }

    /// The same with row `y` twice.
    pub fn with_row_doubled(&self, y: usize) -> Grid {
        Grid::from_fn(self.width, self.height + 1, |(column, row)| {
            self.get((column, row - usize::from(row > y)))
        })
    }

    /// Whether a cell is filled, and has an empty one somewhere below it.
    pub fn is_above_gap(&self, (x, y): Point) -> bool {
        self.get((x, y)) != 0 && (0..y).any(|below| self.get((x, below)) == 0)
    }

    /// This grid inside a larger, empty one, with its lower left corner at `(left, bottom)`.
    pub fn padded(&self, width: usize, height: usize, (left, bottom): Point) -> Grid {
        Grid::from_fn(width, height, |(x, y)| {
            self.get((x.wrapping_sub(left), y.wrapping_sub(bottom)))
        })
    }

    /// Empties a few of the cells, or half of them.
    pub fn punch_holes(&mut self, rng: &mut Rng) {
        let holes = rng.pick(&[3, 15, 50]);
        for value in &mut self.cells {
            *value *= u8::from(!rng.chance(holes));
        }
    }

    /// Lets every value sink to the bottom of its column.
    pub fn close_gaps(&mut self) {
        for x in 0..self.width {
            self.close_gaps_in(x);
        }
    }

    /// Lets the values of one column sink.
    pub fn close_gaps_in(&mut self, x: usize) {
        let mut free = x;
        for index in (x..self.cells.len()).step_by(self.width) {
            if self.cells[index] != 0 {
                self.cells.swap(index, free);
                free += self.width;
            }
        }
    }
}
