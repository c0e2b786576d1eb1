use std::fmt;

use crate::{Case, Grid, Moves, Puzzle};

/// Every board of one size, numbered, so that the work can be shared out.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    width: usize,
    height: usize,
    max_value: u8,
    is_settled: bool,
    moves: (usize, usize),
}

impl Space {
    /// Every grid of values from 0 to `max_value`, with no moves.
    pub const fn grids(width: usize, height: usize, max_value: u8) -> Space {
        Space {
            width,
            height,
            max_value,
            is_settled: false,
            moves: (0, 0),
        }
    }

    /// Only those in which nothing is above a 0.
    pub const fn settled(self) -> Space {
        let is_settled = true;
        Space { is_settled, ..self }
    }

    /// Each with every list of from `fewest` to `most` moves.
    pub const fn with_moves(self, fewest: usize, most: usize) -> Space {
        let moves = (fewest, most);
        Space { moves, ..self }
    }

    /// The number of boards.
    pub fn boards(&self) -> u64 {
        self.columns().pow(self.width as u32)
    }

    /// The cases on the board with this number, less any that the puzzle cannot mend.
    pub fn cases(&self, board: u64, puzzle: &dyn Puzzle) -> Vec<Case> {
        let choices = match puzzle.edits.moves {
            Moves::Rows => self.height,
            Moves::Counted | Moves::Implied => 1,
        };
        let lists = (self.moves.0..=self.moves.1).flat_map(|count| {
            let digits = move |list| (0..count as u32).map(move |at| list / choices.pow(at));
            (0..choices.pow(count as u32))
                .map(move |list: usize| digits(list).map(|it| it % choices).collect())
        });
        let grid = self.grid(board);
        let cases = lists.map(|moves| Case::new(grid.clone(), moves));
        cases.filter_map(|case| puzzle.mend(case, None)).collect()
    }

    /// How many different columns there are.
    fn columns(&self) -> u64 {
        let (values, height) = (u64::from(self.max_value), self.height as u32);
        if self.is_settled {
            (0..=height).map(|filled| values.pow(filled)).sum()
        } else {
            (values + 1).pow(height)
        }
    }

    /// A column is a number. The digits of a settled one run from 1, so that none is a gap.
    fn grid(&self, mut board: u64) -> Grid {
        let (columns, least) = (self.columns(), u64::from(self.is_settled));
        let base = u64::from(self.max_value) + 1 - least;
        let mut grid = Grid::new(self.width, self.height);
        for x in 0..self.width {
            let (mut column, mut y) = (board % columns, 0);
            while column > 0 {
                grid.set((x, y), ((column - least) % base + least) as u8);
                (column, y) = ((column - least) / base, y + 1);
            }
            board /= columns;
        }
        grid
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Space { width, height, .. } = self;
        let kind = if self.is_settled { "settled " } else { "" };
        let (value, moves) = (self.max_value, self.moves.1);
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
        for space in [Space::grids(2, 3, 3), Space::grids(2, 3, 3).settled()] {
            let mut expected = Vec::from_iter((0..1 << 12).map(any));
            if space.is_settled {
                expected.iter_mut().for_each(Grid::close_gaps);
            }
            let numbered: HashSet<Grid> = (0..space.boards()).map(|it| space.grid(it)).collect();
            assert_eq!(numbered, expected.into_iter().collect());
            assert_eq!(numbered.len() as u64, space.boards());
        }
    }
}
