//! What generators and the shrinker do to a grid. Neither engine uses any of it.

use std::ops::{Range, RangeInclusive};

use crate::grid::{Grid, Point, neighbours};
use crate::rng::Rng;

#[doc(hidden)]
impl Grid {
    /// A grid from its rows, the top one first, with `/` between them. A cell's value is the place
    /// of its character in `alphabet`.
    pub fn from_picture(picture: &str, alphabet: &str) -> Grid {
        let value = |symbol| {
            alphabet
                .find(symbol)
                .expect("a picture keeps to its alphabet") as u8
        };
        let rows = picture
            .split('/')
            .map(|row| row.chars().map(value).collect());
        Grid::from_rows(&rows.collect::<Vec<Vec<u8>>>())
    }

    /// Sets a rectangle, as far as it is on the grid.
    pub fn fill(&mut self, xs: RangeInclusive<usize>, ys: RangeInclusive<usize>, value: u8) {
        for y in ys {
            for x in xs.clone() {
                self.set((x, y), value);
            }
        }
    }

    /// Sets a part of one column.
    pub fn fill_column(&mut self, x: usize, ys: RangeInclusive<usize>, value: u8) {
        self.fill(x..=x, ys, value);
    }

    /// Sets a part of one row.
    pub fn fill_row(&mut self, xs: RangeInclusive<usize>, y: usize, value: u8) {
        self.fill(xs, y..=y, value);
    }

    /// The points whose cells are not 0, from the floor up.
    pub fn filled_points(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.get(point) != 0)
    }

    /// Sets to `blank` the cell at `start` and all that are connected to it by cells whose values
    /// `join`, and lists them breadth first. Neither 0 nor `blank` may join.
    #[inline]
    pub fn take_cluster(
        &mut self,
        start: Point,
        blank: u8,
        join: impl Fn(u8) -> bool,
    ) -> Vec<Point> {
        let mut cluster = vec![start];
        let mut searched = 0;
        self.set(start, blank);
        while let Some(&point) = cluster.get(searched) {
            for near in neighbours(point) {
                if join(self.get(near)) {
                    self.set(near, blank);
                    cluster.push(near);
                }
            }
            searched += 1;
        }
        cluster
    }

    /// The number of cells that are not 0.
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != 0).count()
    }

    /// A thin path of 1s from `start`, of at most so many cells, on a grid of zeros. It branches
    /// wherever it is stuck, and never comes next to itself.
    pub fn maze(
        width: usize,
        height: usize,
        start: Point,
        mut cells: usize,
        rng: &mut Rng,
    ) -> Grid {
        let mut dug = Grid::new(width, height);
        let mut path = vec![start];
        while let Some(&end) = path.last()
            && cells > 0
        {
            dug.set(end, 1);
            let mut ways = neighbours(end).to_vec();
            ways.retain(|&next| {
                let touched = neighbours(next).map(|near| dug.get(near));
                dug.contains(next) && dug.get(next) == 0 && touched.iter().sum::<u8>() == 1
            });
            if ways.is_empty() {
                path.pop();
            } else {
                path.push(rng.pick(&ways));
                cells -= 1;
            }
        }
        dug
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

    /// Each different grid that turning and mirroring make of it.
    pub fn orientations(mut self) -> Vec<Grid> {
        let mut all = Vec::new();
        for _ in 0..4 {
            for grid in [self.clone(), self.mirrored()] {
                if !all.contains(&grid) {
                    all.push(grid);
                }
            }
            self = self.turned();
        }
        all
    }

    /// The same, or as often its mirror image.
    pub fn either_way_round(self, rng: &mut Rng) -> Grid {
        if rng.chance(50) {
            self.mirrored()
        } else {
            self
        }
    }

    /// The same after some quarter turns.
    pub fn any_way_up(self, rng: &mut Rng) -> Grid {
        (0..rng.below(4)).fold(self, |grid, _| grid.turned())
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

    /// Whether any cell is [above a gap](Grid::is_above_gap).
    pub fn has_gaps(&self) -> bool {
        let mut pairs = self.cells.iter().zip(&self.cells[self.width..]);
        pairs.any(|(&below, &above)| below == 0 && above != 0)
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

    /// The same with its gaps closed, either way round. If it `may_float`, it gets new gaps now and
    /// then.
    pub fn settled(mut self, may_float: bool, rng: &mut Rng) -> Grid {
        self.close_gaps();
        if may_float && rng.chance(25) {
            self.punch_holes(rng);
        }
        self.either_way_round(rng)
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
