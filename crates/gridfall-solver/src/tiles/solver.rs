use gridfall_model::tiles::{Game, Solution};

use super::grid::value;
use super::search::{Outcome, Search};

/// How far a search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// No line of at most this many moves makes a tile above `largest`.
    pub moves: usize,
    /// The largest tile that any line so far makes.
    pub largest: u64,
}

/// Solves games with threads, a memory limit, a time budget and progress reports.
///
/// ```
/// use std::time::Duration;
/// use gridfall_solver::tiles::{Board, Game, Solver};
///
/// let board = Board::from_rows(&[
///     [2, 2],
///     [4, 8],
/// ])?;
/// let solution = Solver::new()
///     .budget(Duration::from_secs(60))
///     .on_progress(&|progress| eprintln!("best so far: {}", progress.largest))
///     .solve(&Game::new(board, 10)?);
/// assert_eq!((solution.largest, solution.optimal), (16, true));
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
pub type Solver<'a> = crate::solver::Solver<'a, Progress>;

impl Solver<'_> {
    /// Solves one game.
    pub fn solve(&self, game: &Game) -> Solution {
        let Outcome { line, optimal, .. } = self.search(game);
        Solution::new(value(line.largest), line.moves, optimal)
    }

    /// How many boards the exact search looks at.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn count_nodes(&self, game: &Game) -> u64 {
        self.search(game).nodes
    }

    fn search(&self, game: &Game) -> Outcome {
        let search = Search {
            switches: self.switches,
            solver: self,
            stop: self.start_clock(),
        };
        search.run(game)
    }
}
