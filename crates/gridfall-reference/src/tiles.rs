//! The 2048 puzzle, rule by rule.
//!
//! 1. A move slides every tile left, right, up or down, as far as it goes. No new tile appears.
//! 2. Two equal tiles that meet, even across a gap, become one of twice the value.
//! 3. A tile made in this move does not join again.
//! 4. Pairs are taken from the wall that the tiles move towards.
//! 5. The answer is the largest tile that the moves can put on the board.

pub use gridfall_model::tiles::{Board, Direction, Game, Join, Slide, Solution, Turn};

use crate::Cell;

/// Tries every line of moves, so the time grows as four to the power of the moves.
///
/// ```
/// use gridfall_reference::tiles::{Board, Direction, Game, solve};
///
/// let board = Board::from_rows(&[
///     [0, 4],
///     [2, 2],
/// ])?;
/// let solution = solve(&Game::new(board, 2)?);
/// assert_eq!(solution.largest, 8);
/// assert_eq!(solution.moves, [Direction::Left, Direction::Up]);
/// # Ok::<(), gridfall_reference::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let (largest, moves) = best_play(&Play::new(game.board()), game.moves());
    Solution::new(largest, moves, true)
}

/// Rule 5: the largest tile, and a shortest line that makes it. A move that changes nothing is as
/// good as one not made.
fn best_play(play: &Play, moves: usize) -> (u64, Vec<Direction>) {
    let mut best = (play.largest(), Vec::new());
    if moves == 0 {
        return best;
    }
    for direction in Direction::ALL {
        let mut next = play.clone();
        if next.slide(direction).slides.is_empty() {
            continue;
        }
        let (largest, mut line) = best_play(&next, moves - 1);
        line.insert(0, direction);
        if largest > best.0 || largest == best.0 && line.len() < best.1.len() {
            best = (largest, line);
        }
    }
    best
}

/// A board, played one move at a time.
#[derive(Clone, Debug)]
pub struct Play {
    side: usize,
    /// `grid[row][column]` is a tile's value, or 0. Row 0 is at the bottom.
    grid: Vec<Vec<u64>>,
}

impl Play {
    /// Starts from `board`.
    pub fn new(board: &Board) -> Play {
        let side = board.side();
        let mut grid = vec![vec![0; side]; side];
        for cell in board.tiles() {
            grid[cell.row][cell.column] = board.value(cell);
        }
        Play { side, grid }
    }

    /// Makes one move.
    ///
    /// ```
    /// use gridfall_reference::tiles::{Board, Direction, Play};
    ///
    /// let mut play = Play::new(&Board::from_rows(&[
    ///     [2, 2, 2],
    ///     [4, 2, 2],
    ///     [8, 0, 8],
    /// ])?);
    /// assert_eq!(play.slide(Direction::Right).joins.len(), 3);
    /// assert_eq!(play.board(), Board::from_rows(&[
    ///     [0, 2, 4],
    ///     [0, 4, 4],
    ///     [0, 0, 16],
    /// ])?);
    /// # Ok::<(), gridfall_reference::BoardError>(())
    /// ```
    pub fn slide(&mut self, direction: Direction) -> Turn {
        let mut slides = Vec::new();
        let mut joins = Vec::new();
        for index in 0..self.side {
            let line = self.line_from_wall(direction, index);
            let mut tiles = self.lift_tiles(&line).into_iter().peekable();
            // Each cell from the wall takes the next tile, and the one after it if they are equal.
            for to in line {
                let Some((from, value)) = tiles.next() else {
                    break;
                };
                self.grid[to.row][to.column] = value;
                if from != to {
                    slides.push(Slide { from, to, value });
                }
                if let Some((from, _)) = tiles.next_if(|&(_, next)| next == value) {
                    self.grid[to.row][to.column] = 2 * value;
                    slides.push(Slide { from, to, value });
                    joins.push(Join {
                        cell: to,
                        value: 2 * value,
                    });
                }
            }
        }
        Turn::new(direction, slides, joins, self.largest())
    }

    /// The board as it is now.
    pub fn board(&self) -> Board {
        Board::from_fn(self.side, |cell| self.grid[cell.row][cell.column])
            .expect("moves keep the size and the sum of a board")
    }

    /// Rule 4: the cells of a row or a column, from the wall that the tiles move towards.
    fn line_from_wall(&self, direction: Direction, index: usize) -> Vec<Cell> {
        let row = (0..self.side).map(|column| Cell { row: index, column });
        let column = (0..self.side).map(|row| Cell { row, column: index });
        match direction {
            Direction::Left => row.collect(),
            Direction::Right => row.rev().collect(),
            Direction::Up => column.rev().collect(),
            Direction::Down => column.collect(),
        }
    }

    /// Takes the tiles of `line` off the board, each with the cell that it was in.
    fn lift_tiles(&mut self, line: &[Cell]) -> Vec<(Cell, u64)> {
        let mut tiles = Vec::new();
        for &cell in line {
            let value = self.grid[cell.row][cell.column];
            if value != 0 {
                self.grid[cell.row][cell.column] = 0;
                tiles.push((cell, value));
            }
        }
        tiles
    }

    fn largest(&self) -> u64 {
        self.grid.iter().flatten().copied().max().unwrap_or(0)
    }
}
