//! Games as plain numbers, and the ways in which a puzzle lets them be edited.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use crate::{Dice, Grid};

/// One game of any puzzle. An *input* is a list of cases: for most judges, of exactly one.
///
/// It may be edited freely, even into nonsense, which [`Puzzle::mend`](crate::Puzzle::mend) then
/// repairs or refuses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The board at the start.
    pub grid: Grid,
    /// One number for each move. [`Moves`] says what it means.
    pub moves: Vec<usize>,
    /// A number that the input states besides, such as how many colours there may be, or else 0.
    pub setting: usize,
}

/// How a puzzle's cases may be edited, by the shrinker and by whatever mutates them.
#[derive(Debug)]
pub struct Edits {
    /// Which sizes a board can have.
    pub sides: Sides,
    /// What its moves are.
    pub moves: Moves,
    /// The highest value of a cell in a legal input.
    pub max_value: u8,
    /// Ways to make a cell simpler, the boldest first. Each is tried on whole runs of cells.
    pub simpler: &'static [fn(u8) -> u8],
}

/// Which sizes a board can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// Any width and any height.
    Free,
    /// As many rows as columns, so that they come and go together.
    Square,
    /// One size only. The puzzle pads a smaller grid, and fewer filled cells count as smaller.
    Fixed,
}

/// What the moves of a [`Case`] are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// The input says nothing of them: there are none, or the judge fixes their number.
    Implied,
    /// The input says how many the player may choose. Each is a 0.
    Counted,
    /// The input gives each one's row, from 0 at the floor.
    Rows,
}

impl Case {
    /// A case with no setting.
    pub fn new(grid: Grid, moves: Vec<usize>) -> Case {
        Case {
            grid,
            moves,
            setting: 0,
        }
    }

    /// The number of cells, empty or not.
    pub fn area(&self) -> usize {
        self.grid.cells.len()
    }

    /// The same with another board.
    pub fn with_grid(&self, grid: Grid) -> Case {
        Case {
            grid,
            moves: self.moves.clone(),
            setting: self.setting,
        }
    }

    /// The same with some moves taken out.
    pub fn without_moves(&self, cut: Range<usize>) -> Case {
        let mut case = self.clone();
        case.moves.drain(cut);
        case
    }

    /// The same with some columns taken out.
    pub fn without_columns(&self, cut: Range<usize>) -> Case {
        self.with_grid(self.grid.without_columns(cut))
    }

    /// Moves along the rows that go pass to the row above, so that the rest keep their turns.
    pub fn without_rows(&self, cut: Range<usize>) -> Case {
        let mut case = self.with_grid(self.grid.without_rows(cut.clone()));
        let top = case.grid.height.saturating_sub(1);
        for row in &mut case.moves {
            *row = top.min(*row - ((*row).clamp(cut.start, cut.end) - cut.start));
        }
        case
    }

    /// The same with column `x` twice.
    pub fn with_column_doubled(&self, x: usize) -> Case {
        let Grid { width, height, .. } = self.grid;
        self.with_grid(Grid::from_fn(width + 1, height, |(column, row)| {
            self.grid.get((column - usize::from(column > x), row))
        }))
    }

    /// The same with row `y` twice.
    pub fn with_row_doubled(&self, y: usize) -> Case {
        let Grid { width, height, .. } = self.grid;
        let mut case = self.with_grid(Grid::from_fn(width, height + 1, |(column, row)| {
            self.grid.get((column, row - usize::from(row > y)))
        }));
        (case.moves.iter_mut()).for_each(|row| *row += usize::from(*row > y));
        case
    }
}

impl Edits {
    /// What "smallest" means first: the cells of a board or, if that cannot vary, the filled ones.
    pub fn size(&self, case: &Case) -> usize {
        match self.sides {
            Sides::Free | Sides::Square => case.area(),
            Sides::Fixed => case.grid.count(),
        }
    }

    /// One small random change that keeps the sides of the board.
    pub fn mutate(&self, Case { grid, moves, .. }: &mut Case, dice: &mut Dice) {
        let mut any_point = || (dice.below(grid.width), dice.below(grid.height));
        let ((x, y), other) = (any_point(), any_point());
        let value = dice.few(1, self.max_value.into()) as u8;
        let row = if self.moves == Moves::Rows { y } else { 0 };
        let has_moves = self.moves != Moves::Implied;
        match dice.below(12) {
            0 if self.moves == Moves::Rows && !moves.is_empty() => {
                let index = dice.below(moves.len());
                moves[index] = row;
            }
            1 if has_moves && !moves.is_empty() && dice.chance(50) => {
                moves.remove(dice.below(moves.len()));
            }
            1 if has_moves && moves.len() < 4 => moves.insert(dice.between(0, moves.len()), row),
            2 => {
                let (right, top) = (dice.between(x, grid.width), dice.between(y, grid.height));
                grid.fill(x..=right, y..=top, dice.pick(&[0, 1, value]));
            }
            3 if self.sides == Sides::Square && dice.chance(50) => *grid = grid.turned(),
            3 => *grid = grid.mirrored(),
            4 | 5 => grid.set((x, y), 0),
            // Equal values are what most rules are about.
            6 if self.max_value > 1 => grid.set((x, y), grid.get(other)),
            7 if self.max_value > 1 => {
                let near = dice.pick(&crate::neighbours((x, y)));
                grid.set(near, grid.get((x, y)));
            }
            _ => grid.set((x, y), value),
        }
    }
}

/// A number that stands for an input. Where two share one, that only costs a candidate.
pub(crate) fn fingerprint(input: &[Case]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}
