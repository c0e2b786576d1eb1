//! All the boards of a small size, for checking every one.

use std::fmt;

use gridfall_model::{Fitting, Grid, Values};

use crate::judge::Judge;

/// Every board of one size, numbered, so that the work can be shared out.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    width: usize,
    height: usize,
    max_value: u8,
    is_settled: bool,
    fewest_moves: usize,
    most_moves: usize,
}

impl Space {
    /// Every grid of values from 0 to `max_value`, with no moves.
    pub const fn grids(width: usize, height: usize, max_value: u8) -> Space {
        Space {
            width,
            height,
            max_value,
            is_settled: false,
            fewest_moves: 0,
            most_moves: 0,
        }
    }

    /// Those of the [grids](Space::grids) in which nothing is above a 0.
    pub const fn settled(width: usize, height: usize, max_value: u8) -> Space {
        Space {
            is_settled: true,
            ..Space::grids(width, height, max_value)
        }
    }

    /// Each with every list of so many moves.
    pub const fn with_moves(self, fewest_moves: usize, most_moves: usize) -> Space {
        Space {
            fewest_moves,
            most_moves,
            ..self
        }
    }

    /// The number of boards.
    pub fn boards(&self) -> u64 {
        self.columns().pow(self.width as u32)
    }

    /// The cases on the board with this number: one for every list of moves, of each length that
    /// the space allows.
    pub fn cases(&self, board: u64, judge: &Judge) -> Vec<Values> {
        let fit = |values: &Values| judge.fit(values, Fitting::default());
        let mut cases = Vec::new();
        for moves in self.fewest_moves..=self.most_moves {
            let mut next = fit(&Values::from(self.grid(board)).with_count(moves));
            while let Some(case) = next {
                next = successor(&case).as_ref().and_then(fit);
                cases.push(case);
            }
        }
        cases
    }

    /// How many different columns there are.
    fn columns(&self) -> u64 {
        let values = u64::from(self.max_value);
        let height = self.height as u32;
        if self.is_settled {
            (0..=height).map(|filled| values.pow(filled)).sum()
        } else {
            (values + 1).pow(height)
        }
    }

    /// The board with this number. Its digits are the columns, and a column's digits are its cells
    /// from the bottom. In a settled column those run from 1, so that none is a gap.
    fn grid(&self, mut board: u64) -> Grid {
        let columns = self.columns();
        let least = u64::from(self.is_settled);
        let base = u64::from(self.max_value) + 1 - least;
        let mut grid = Grid::new(self.width, self.height);
        for x in 0..self.width {
            let mut column = board % columns;
            let mut y = 0;
            while column > 0 {
                grid.set((x, y), ((column - least) % base + least) as u8);
                column = (column - least) / base;
                y += 1;
            }
            board /= columns;
        }
        grid
    }
}

/// Counts on in the numbers of a case's lists, as an odometer does. The last turns fastest, since
/// its bounds may depend on those before it.
fn successor(case: &Values) -> Option<Values> {
    let mut next = case.clone();
    let outside_lists = next.numbers.len();
    let (_, numbers) = next.counts_and_numbers();
    for number in numbers.into_iter().skip(outside_lists).rev() {
        if number.value < number.high {
            number.value += 1;
            return Some(next);
        }
        number.value = number.low;
    }
    None
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Space { width, height, .. } = self;
        let kind = if self.is_settled { "settled " } else { "" };
        let value = self.max_value;
        let moves = self.most_moves;
        write!(f, "{kind}boards {width} wide and {height} high, ")?;
        write!(f, "values to {value}, moves to {moves}")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_board_has_exactly_one_number() {
        let any = |bits: usize| Grid::from_fn(2, 3, |(x, y)| (bits >> (4 * y + 2 * x) & 3) as u8);
        for space in [Space::grids(2, 3, 3), Space::settled(2, 3, 3)] {
            let mut expected: Vec<_> = (0..1 << 12).map(any).collect();
            if space.is_settled {
                expected.iter_mut().for_each(Grid::close_gaps);
            }
            let numbered: HashSet<Grid> =
                (0..space.boards()).map(|board| space.grid(board)).collect();
            assert_eq!(numbered, expected.into_iter().collect());
            assert_eq!(numbered.len() as u64, space.boards());
        }
    }
}
