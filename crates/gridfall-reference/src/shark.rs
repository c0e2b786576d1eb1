//! The shark puzzle, rule by rule.
//!
//! 1. Take the blocks of one colour together with the rainbows. A part that is connected by edges
//!    is a group if it has at least 2 blocks, at least one of them coloured.
//! 2. A group's anchor is its topmost, then leftmost, coloured block.
//! 3. A round takes the group with the most blocks; then the most rainbows; then the lowest anchor;
//!    then the rightmost anchor. It is removed, and with B blocks it scores B x B.
//! 4. Coloured blocks and rainbows fall, each by itself. Black blocks never fall.
//! 5. The board is rotated a quarter anticlockwise, and blocks fall again.
//! 6. Rounds repeat while there is a group. The answer is the total score.

use std::cmp::Reverse;

pub use gridfall_model::shark::{Block, Board, Fall, Game, Group, Solution, Turn};

use crate::Cell;
use crate::grid::{connected, let_fall};

/// Plays every round of a game.
///
/// ```
/// use gridfall_reference::shark::{Board, Game, solve};
///
/// let board = Board::from_rows(&[
///     [1, 0, 3],
///     [1, -1, 2],
///     [1, -1, 2],
/// ])?;
/// // The 1s take the rainbow, and then the 2s go.
/// assert_eq!(solve(&Game::new(board, 3)?).score, 4 * 4 + 2 * 2);
/// # Ok::<(), gridfall_reference::BoardError>(())
/// ```
pub fn solve(game: &Game) -> Solution {
    let mut play = Play::new(game.board());
    let mut score = 0;
    while let Some(turn) = play.round() {
        score += turn.score;
    }
    Solution::new(score)
}

/// A board, played one round at a time.
#[derive(Clone, Debug)]
pub struct Play {
    side: usize,
    /// `grid[row][column]` is a block, if there is one. Row 0 is on the floor.
    grid: Vec<Vec<Option<Block>>>,
}

impl Play {
    /// Starts from `board` as it is: nothing falls until a group is removed.
    pub fn new(board: &Board) -> Play {
        let side = board.side();
        let mut grid = vec![vec![None; side]; side];
        for cell in board.blocks() {
            grid[cell.row][cell.column] = board.block(cell);
        }
        Play { side, grid }
    }

    /// Plays one round. If there is no group the game is over, and nothing changes.
    ///
    /// ```
    /// use gridfall_reference::shark::{Board, Play};
    ///
    /// let mut play = Play::new(&Board::from_rows(&[
    ///     [2, -1],
    ///     [1, 1],
    /// ])?);
    /// assert_eq!(play.round().unwrap().score, 4);
    /// assert_eq!(play.board().to_string(), "-1 .\n. 2\n");
    /// assert_eq!(play.round(), None);
    /// # Ok::<(), gridfall_reference::BoardError>(())
    /// ```
    pub fn round(&mut self) -> Option<Turn> {
        let groups = self.groups();
        let chosen = (0..groups.len()).max_by_key(|&index| rank(&groups[index]))?;
        let removed = &groups[chosen].cells;
        for cell in removed {
            self.grid[cell.row][cell.column] = None;
        }
        let score = removed.len() * removed.len();
        let before = self.let_fall();
        self.rotate();
        let after = self.let_fall();
        Some(Turn::new(groups, chosen, score, before, after))
    }

    /// The board as it is now.
    pub fn board(&self) -> Board {
        Board::from_fn(self.side, |cell| self.block(cell))
            .expect("the size and the blocks came from a board")
    }

    /// Rules 1 and 2. Going from the top, and in each row from the left, the first coloured block
    /// that is met of a group is its anchor.
    fn groups(&self) -> Vec<Group> {
        let mut groups = Vec::new();
        let mut seen = vec![vec![false; self.side]; self.side];
        for row in (0..self.side).rev() {
            for column in 0..self.side {
                if let Some(Block::Colour(colour)) = self.grid[row][column]
                    && !seen[row][column]
                {
                    let group = self.part_from(Cell { row, column }, colour);
                    for cell in &group.cells {
                        seen[cell.row][cell.column] = true;
                    }
                    groups.push(group);
                }
            }
        }
        groups.retain(|group| group.cells.len() >= 2);
        groups
    }

    /// The blocks of `colour` and the rainbows that are connected to `anchor`. Each search starts
    /// afresh, so a rainbow serves every colour that reaches it.
    fn part_from(&self, anchor: Cell, colour: u8) -> Group {
        let is_rainbow = |cell| self.block(cell) == Some(Block::Rainbow);
        let belongs = |cell| is_rainbow(cell) || self.block(cell) == Some(Block::Colour(colour));
        let cells = connected(anchor, self.side, self.side, belongs);
        let rainbows = cells.iter().filter(|&&cell| is_rainbow(cell)).count();
        Group::new(colour, cells, rainbows, anchor)
    }

    /// Rule 4.
    fn let_fall(&mut self) -> Vec<Fall> {
        let_fall(&mut self.grid, |block| block != Block::Black)
    }

    /// Rule 5. The right column becomes the top row, and the top row the left column.
    fn rotate(&mut self) {
        let before = self.grid.clone();
        for (row, blocks) in before.into_iter().enumerate() {
            for (column, block) in blocks.into_iter().enumerate() {
                self.grid[column][self.side - 1 - row] = block;
            }
        }
    }

    fn block(&self, cell: Cell) -> Option<Block> {
        self.grid[cell.row][cell.column]
    }
}

/// Rule 3: a round takes the group for which this is greatest.
fn rank(group: &Group) -> impl Ord + use<> {
    let Cell { row, column } = group.anchor;
    (group.cells.len(), group.rainbows, Reverse(row), column)
}
