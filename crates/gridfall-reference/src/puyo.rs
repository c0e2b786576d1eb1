//! The puyo puzzle, rule by rule.
//!
//! 1. Puyos of one colour that share an edge form a group.
//! 2. In one step, every group of 4 or more is removed at once.
//! 3. Then the puyos of each column fall to close its gaps. Groups do not hold together.
//! 4. Steps repeat until no such group is left. The answer is their number.

pub use gridfall_model::puyo::{Colour, Fall, Field, Flags, Game, Group, Solution, Turn};

use crate::Cell;
use crate::grid::{connected, let_fall};

/// Plays every step of a game.
///
/// ```
/// use gridfall_reference::puyo::{Field, Game, solve};
///
/// let field = Field::from_rows(&[
///     "G.....",
///     "RG....",
///     "RG....",
///     "RRG...",
/// ])?;
/// // The reds go first, and then the greens meet.
/// assert_eq!(solve(&Game::new(field)).steps, 2);
/// # Ok::<(), gridfall_reference::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let mut play = Play::new(game.field());
    let mut flags = Flags::default();
    flags.loose_at_start = !play.clone().let_fall().is_empty();
    let mut steps = 0;
    while play.step().is_some() {
        steps += 1;
    }
    Solution::new(steps, flags)
}

/// A field, played one step at a time.
#[derive(Clone, Debug)]
pub struct Play {
    /// `grid[row][column]` is a puyo's colour, if there is one. Row 0 is on the floor.
    grid: Vec<Vec<Option<Colour>>>,
}

impl Play {
    /// Starts from `field` as it is: nothing falls until a group is removed.
    pub fn new(field: &Field) -> Play {
        let mut grid = vec![vec![None; Field::WIDTH]; Field::HEIGHT];
        for cell in field.puyos() {
            grid[cell.row][cell.column] = field.colour(cell);
        }
        Play { grid }
    }

    /// Removes the groups of 4 or more and lets the rest fall. If there is no such group the game
    /// is over, and nothing changes.
    ///
    /// ```
    /// use gridfall_reference::puyo::{Field, Play};
    ///
    /// let mut play = Play::new(&Field::from_rows(&[
    ///     "Y..B..",
    ///     "RRRRG.",
    /// ])?);
    /// assert_eq!(play.step().unwrap().falls.len(), 2);
    /// assert_eq!(play.field(), Field::from_rows(&["Y..BG."])?);
    /// assert_eq!(play.step(), None);
    /// # Ok::<(), gridfall_reference::BoardError>(())
    /// ```
    pub fn step(&mut self) -> Option<Turn> {
        let mut groups = self.groups();
        groups.retain(|group| group.cells.len() >= 4);
        if groups.is_empty() {
            return None;
        }
        for cell in groups.iter().flat_map(|group| &group.cells) {
            self.grid[cell.row][cell.column] = None;
        }
        Some(Turn::new(groups, self.let_fall()))
    }

    /// The field as it is now.
    pub fn field(&self) -> Field {
        Field::from_fn(|cell| self.grid[cell.row][cell.column])
    }

    /// Rule 1: the groups of every size.
    fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for row in 0..Field::HEIGHT {
            for column in 0..Field::WIDTH {
                let start = Cell { row, column };
                if let Some(colour) = self.grid[row][column]
                    && !groups.iter().any(|group| group.cells.contains(&start))
                {
                    let cells = connected(start, Field::WIDTH, Field::HEIGHT, |cell| {
                        self.grid[cell.row][cell.column] == Some(colour)
                    });
                    groups.push(Group::new(colour, cells));
                }
            }
        }
        groups
    }

    /// Rule 3.
    fn let_fall(&mut self) -> Vec<Fall> {
        let_fall(&mut self.grid, |_| true)
    }
}
