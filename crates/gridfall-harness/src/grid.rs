//! Boards as plain numbers, so that drawing and shrinking are written once for every puzzle.

use std::ops::{Range, RangeInclusive};

use crate::Dice;

/// A column and a row, counted from the left and from the floor.
pub type Point = (usize, usize);

/// A board. A puzzle numbers its cells so that lower is simpler: 0 is mostly an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// Rows from the floor up.
    pub cells: Vec<u8>,
}

impl Grid {
    /// A grid of zeros.
    pub fn new(width: usize, height: usize) -> Grid {
        let cells = vec![0; width * height];
        Grid {
            width,
            height,
            cells,
        }
    }

    /// A grid whose values are asked for from the floor up.
    pub fn from_fn(width: usize, height: usize, value: impl FnMut(Point) -> u8) -> Grid {
        let mut grid = Grid::new(width, height);
        grid.cells = grid.points().map(value).collect();
        grid
    }

    /// Every point, from the floor up.
    pub fn points(&self) -> impl DoubleEndedIterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Every point in the order of a text: the top row first.
    pub fn points_from_top(&self) -> impl Iterator<Item = Point> + use<> {
        let height = self.height;
        self.points().map(move |(x, y)| (x, height - 1 - y))
    }

    /// Whether a point is on the grid.
    pub fn contains(&self, (x, y): Point) -> bool {
        x < self.width && y < self.height
    }

    /// The value at a point, which is 0 outside the grid.
    pub fn get(&self, (x, y): Point) -> u8 {
        if self.contains((x, y)) {
            self.cells[y * self.width + x]
        } else {
            0
        }
    }

    /// Does nothing outside the grid, so that shapes are clipped to it.
    pub fn set(&mut self, (x, y): Point, value: u8) {
        if self.contains((x, y)) {
            self.cells[y * self.width + x] = value;
        }
    }

    /// Sets a rectangle, as far as it is on the grid.
    pub fn fill(&mut self, xs: RangeInclusive<usize>, ys: RangeInclusive<usize>, value: u8) {
        for y in ys {
            xs.clone().for_each(|x| self.set((x, y), value));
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

    /// This grid inside a larger, empty one, with its lower left corner at `(left, bottom)`.
    pub fn padded(&self, width: usize, height: usize, (left, bottom): Point) -> Grid {
        Grid::from_fn(width, height, |(x, y)| {
            self.get((x.wrapping_sub(left), y.wrapping_sub(bottom)))
        })
    }

    /// Empties a few of the cells, or half of them.
    pub fn punch_holes(&mut self, dice: &mut Dice) {
        let holes = dice.pick(&[3, 15, 50]);
        for value in &mut self.cells {
            *value *= u8::from(!dice.chance(holes));
        }
    }

    /// Lets every value sink to the bottom of its column.
    pub fn close_gaps(&mut self) {
        (0..self.width).for_each(|x| self.close_gaps_in(x));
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

/// The four points that share an edge with one: above, left, right, below. Those off the left or
/// the floor wrap round to numbers that no grid contains.
pub fn neighbours((x, y): Point) -> [Point; 4] {
    [
        (x, y + 1),
        (x.wrapping_sub(1), y),
        (x + 1, y),
        (x, y.wrapping_sub(1)),
    ]
}
