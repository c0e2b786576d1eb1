use gridfall_model::Cell;
use gridfall_model::shark::{Board, Group, Turn};

use super::cells::Cells;
use super::groups::{Found, best_group};
use crate::bits::ones;

/// A board in play: take one round at a time, and read what happened.
///
/// ```
/// use gridfall_solver::shark::{Board, Play};
///
/// let mut play = Play::new(&Board::from_rows(&[
///     [2, -1],
///     [1, 0],
/// ])?);
/// let turn = play.round().expect("the 1 and the rainbow are a group");
///
/// assert_eq!((turn.groups[turn.chosen].colour, turn.score), (1, 4));
/// assert_eq!(play.board().to_string(), "-1 .\n. 2\n");
/// assert_eq!(play.round(), None);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    cells: Cells,
}

impl Play {
    /// Starts from `board`. Blocks above gaps stay where they are until the first removal.
    pub fn new(board: &Board) -> Play {
        let cells = Cells::of(board);
        Play { cells }
    }

    /// Plays a round. There is none, and nothing changes, if the board has no group.
    pub fn round(&mut self) -> Option<Turn> {
        let mut groups = Vec::new();
        let best = best_group(&self.cells, |found| groups.push(unpack(found)))?;
        let chosen = groups
            .iter()
            .position(|group| group.anchor == best.anchor)?;
        let mut before = Vec::new();
        let mut after = Vec::new();
        self.cells.remove(&best.rows);
        self.cells.settle(|fall| before.push(fall));
        self.cells.rotate();
        self.cells.settle(|fall| after.push(fall));
        Some(Turn::new(groups, chosen, best.score(), before, after))
    }

    /// The board as it is now.
    pub fn board(&self) -> Board {
        Board::from_fn(self.cells.side, |cell| self.cells.block(cell))
            .expect("the size and the blocks came from a board")
    }
}

fn unpack(found: &Found) -> Group {
    let rows = found.rows.iter().enumerate();
    let cells = rows.flat_map(|(row, &bits)| ones(bits).map(move |column| Cell { row, column }));
    Group::new(found.colour, cells.collect(), found.rainbows, found.anchor)
}
