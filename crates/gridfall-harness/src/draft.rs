//! Games as plain numbers, so that drawing and shrinking are written once for both puzzles.

use std::ops::{Range, RangeInclusive};

use crate::Dice;

/// A column and a row, counted from the left and from the floor.
pub(crate) type Point = (usize, usize);

/// A board of either puzzle: 0 is an empty cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Rows from the floor up.
    pub(crate) cells: Vec<u8>,
}

impl Grid {
    pub(crate) fn new(width: usize, height: usize) -> Grid {
        let cells = vec![0; width * height];
        Grid {
            width,
            height,
            cells,
        }
    }

    pub(crate) fn from_fn(width: usize, height: usize, value: impl FnMut(Point) -> u8) -> Grid {
        let mut grid = Grid::new(width, height);
        grid.cells = grid.points().map(value).collect();
        grid
    }

    /// Every point, from the floor up.
    pub(crate) fn points(&self) -> impl DoubleEndedIterator<Item = Point> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub(crate) fn contains(&self, (x, y): Point) -> bool {
        x < self.width && y < self.height
    }

    /// The value at a point, which is 0 outside the grid.
    pub(crate) fn get(&self, (x, y): Point) -> u8 {
        if self.contains((x, y)) {
            self.cells[y * self.width + x]
        } else {
            0
        }
    }

    /// Does nothing outside the grid, so that shapes are clipped to it.
    pub(crate) fn set(&mut self, (x, y): Point, value: u8) {
        if self.contains((x, y)) {
            self.cells[y * self.width + x] = value;
        }
    }

    pub(crate) fn fill(&mut self, xs: RangeInclusive<usize>, ys: RangeInclusive<usize>, value: u8) {
        for y in ys {
            xs.clone().for_each(|x| self.set((x, y), value));
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != 0).count()
    }

    pub(crate) fn mirrored(&self) -> Grid {
        Grid::from_fn(self.width, self.height, |(x, y)| {
            self.get((self.width - 1 - x, y))
        })
    }

    /// This grid inside a larger, empty one, with its lower left corner at `(left, bottom)`.
    pub(crate) fn padded(&self, width: usize, height: usize, (left, bottom): Point) -> Grid {
        Grid::from_fn(width, height, |(x, y)| {
            self.get((x.wrapping_sub(left), y.wrapping_sub(bottom)))
        })
    }

    /// Empties a few of the cells, or half of them.
    pub(crate) fn punch_holes(&mut self, dice: &mut Dice) {
        let holes = dice.pick(&[3, 15, 50]);
        for value in &mut self.cells {
            *value *= u8::from(!dice.chance(holes));
        }
    }

    /// Lets every value sink to the bottom of its column.
    pub(crate) fn close_gaps(&mut self) {
        (0..self.width).for_each(|x| self.close_gaps_in(x));
    }

    pub(crate) fn close_gaps_in(&mut self, x: usize) {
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
pub(crate) fn neighbours((x, y): Point) -> [Point; 4] {
    [
        (x, y + 1),
        (x.wrapping_sub(1), y),
        (x + 1, y),
        (x, y.wrapping_sub(1)),
    ]
}

/// A game of either puzzle that may be edited freely, even into nonsense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(crate) grid: Grid,
    /// The row of each throw, or a 0 for each ball.
    pub(crate) moves: Vec<usize>,
}

impl Draft {
    pub(crate) fn without_moves(&self, cut: Range<usize>) -> Draft {
        let mut draft = self.clone();
        draft.moves.drain(cut);
        draft
    }

    pub(crate) fn without_columns(&self, cut: Range<usize>) -> Draft {
        let Grid { width, height, .. } = self.grid;
        let grid = Grid::from_fn(width - cut.len(), height, |(x, y)| {
            self.grid
                .get((if x < cut.start { x } else { x + cut.len() }, y))
        });
        let moves = self.moves.clone();
        Draft { grid, moves }
    }

    /// Throws along the rows that go move to the row above, so that the rest keep their sides.
    pub(crate) fn without_rows(&self, cut: Range<usize>) -> Draft {
        let (width, height) = (self.grid.width, self.grid.height - cut.len());
        let grid = Grid::from_fn(width, height, |(x, y)| {
            self.grid
                .get((x, if y < cut.start { y } else { y + cut.len() }))
        });
        let lowered = |row: usize| row - (row.clamp(cut.start, cut.end) - cut.start);
        let top = height.saturating_sub(1);
        let moves = self
            .moves
            .iter()
            .map(|&row| lowered(row).min(top))
            .collect();
        Draft { grid, moves }
    }
}
