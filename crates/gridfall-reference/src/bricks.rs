//! The bricks puzzle, rule by rule.
//!
//! 1. A ball sets off the top brick of its column. In an empty column it changes nothing.
//! 2. A brick of value v that is set off is removed, and sets off every brick within v - 1 cells
//!    up, down, left and right, across gaps too. Nothing moves until the chain has ended.
//! 3. Then the bricks of every column fall to close its gaps.
//! 4. The answer is the fewest bricks that the balls can leave.

pub use gridfall_model::bricks::{Brick, Fall, Flags, Game, Solution, Turn, Wall};

use crate::{BoardError, Cell};

/// Tries every sequence of balls, so the time grows as the width to the power of the balls.
///
/// ```
/// use gridfall_reference::bricks::{Game, Wall, solve};
///
/// let wall = Wall::from_rows(&[
///     [0, 0, 1],
///     [1, 1, 3],
/// ])?;
/// // The first ball uncovers the 3, and the second sets it off.
/// let solution = solve(&Game::new(wall, 2)?);
/// assert_eq!((solution.remaining, solution.columns), (0, vec![2, 2]));
/// # Ok::<(), gridfall_reference::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let play = Play::new(game.wall());
    let mut flags = Flags::default();
    flags.loose_at_start = !play.clone().let_fall().is_empty();
    let (remaining, columns) = best_play(&play, game.balls());
    Solution::new(remaining, columns, true, flags)
}

/// Rule 4: the fewest bricks left, and columns that leave them. A ball that hits nothing is as
/// good as one not dropped, so it is not listed.
fn best_play(play: &Play, balls: usize) -> (usize, Vec<usize>) {
    let mut best = (play.count(), Vec::new());
    if balls == 0 {
        return best;
    }
    for column in 0..play.width {
        let mut next = play.clone();
        let turn = next.drop_ball(column).expect("the column is in the wall");
        if turn.waves.is_empty() {
            continue;
        }
        let (remaining, mut columns) = best_play(&next, balls - 1);
        columns.insert(0, column);
        if remaining < best.0 {
            best = (remaining, columns);
        }
    }
    best
}

/// A wall, played one ball at a time.
#[derive(Clone, Debug)]
pub struct Play {
    width: usize,
    height: usize,
    /// `grid[row][column]` is a brick's value, or 0. Row 0 is on the floor.
    grid: Vec<Vec<u8>>,
}

impl Play {
    /// Starts from `wall` as it is: nothing falls until a ball hits something.
    pub fn new(wall: &Wall) -> Play {
        let width = wall.width();
        let height = wall.height();
        let mut grid = vec![vec![0; width]; height];
        for cell in wall.bricks() {
            grid[cell.row][cell.column] = wall.value(cell);
        }
        Play {
            width,
            height,
            grid,
        }
    }

    /// Drops one ball, runs its chain and lets the bricks fall. The column must be in the wall.
    ///
    /// ```
    /// use gridfall_reference::bricks::{Play, Wall};
    ///
    /// let mut play = Play::new(&Wall::from_rows(&[
    ///     [0, 0, 4],
    ///     [3, 0, 1],
    ///     [1, 1, 5],
    /// ])?);
    /// assert_eq!(play.drop_ball(0)?.remaining, 3);
    /// assert_eq!(play.wall(), Wall::from_rows(&[
    ///     [0, 0, 0],
    ///     [0, 0, 4],
    ///     [0, 1, 5],
    /// ])?);
    /// # Ok::<(), gridfall_reference::BoardError>(())
    /// ```
    pub fn drop_ball(&mut self, column: usize) -> Result<Turn, BoardError> {
        BoardError::check("a ball's column", column, 0..=self.width - 1)?;
        let top = (0..self.height).rfind(|&row| self.grid[row][column] != 0);
        let Some(row) = top else {
            return Ok(Turn::new(column, Vec::new(), Vec::new(), self.count()));
        };
        let waves = self.run_chain(Cell { row, column });
        let falls = self.let_fall();
        Ok(Turn::new(column, waves, falls, self.count()))
    }

    /// The wall as it is now.
    pub fn wall(&self) -> Wall {
        Wall::from_fn(self.width, self.height, |cell| {
            self.grid[cell.row][cell.column]
        })
        .expect("the size and the values came from a wall")
    }

    /// Rule 2.
    fn run_chain(&mut self, first: Cell) -> Vec<Vec<Brick>> {
        let mut waves = Vec::new();
        let mut wave = self.remove_bricks(vec![first]);
        while !wave.is_empty() {
            let reached = wave.iter().flat_map(|&brick| self.reach(brick)).collect();
            waves.push(wave);
            wave = self.remove_bricks(reached);
        }
        waves
    }

    /// The cells in a brick's row and column that are fewer than its value away.
    fn reach(&self, brick: Brick) -> Vec<Cell> {
        let Brick { cell, value } = brick;
        let in_row = (0..self.width)
            .filter(|column| column.abs_diff(cell.column) < value.into())
            .map(|column| Cell { column, ..cell });
        let in_column = (0..self.height)
            .filter(|row| row.abs_diff(cell.row) < value.into())
            .map(|row| Cell { row, ..cell });
        in_row.chain(in_column).collect()
    }

    fn remove_bricks(&mut self, cells: Vec<Cell>) -> Vec<Brick> {
        let mut removed = Vec::new();
        for cell in cells {
            let value = self.grid[cell.row][cell.column];
            if value != 0 {
                self.grid[cell.row][cell.column] = 0;
                removed.push(Brick { cell, value });
            }
        }
        removed
    }

    /// Rule 3. From the floor up, each brick sinks while the cell below it is empty.
    fn let_fall(&mut self) -> Vec<Fall> {
        let mut falls = Vec::new();
        for start in 0..self.height {
            for column in 0..self.width {
                let mut row = start;
                while self.grid[row][column] != 0 && row > 0 && self.grid[row - 1][column] == 0 {
                    self.grid[row - 1][column] = self.grid[row][column];
                    self.grid[row][column] = 0;
                    row -= 1;
                }
                if row < start {
                    falls.push(Fall {
                        cell: Cell { row: start, column },
                        distance: start - row,
                    });
                }
            }
        }
        falls
    }

    fn count(&self) -> usize {
        let values = self.grid.iter().flatten();
        values.filter(|&&value| value != 0).count()
    }
}
