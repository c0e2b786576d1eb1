use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_model::tiles::{Game, Solution};

use super::grid::value;
use super::search::{Outcome, Search};
use super::switches::Switches;
use crate::resources::Stop;

const DEFAULT_MEMORY_MB: usize = 256;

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
/// A search that is not stopped gives the same tile and the same moves on any number of threads
/// and with any memory. One that is stopped still gives a good line, with [`Solution::optimal`]
/// false where that is not proved best.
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
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a> {
    threads: usize,
    memory_mb: usize,
    budget: Option<Duration>,
    stop_flag: Option<&'a AtomicBool>,
    on_progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    switches: Switches,
}

impl<'a> Solver<'a> {
    /// A solver that may use every core and 256 MB, for as long as it takes.
    pub fn new() -> Solver<'a> {
        Solver::with_switches(Switches::default())
    }

    pub(super) fn with_switches(switches: Switches) -> Solver<'a> {
        Solver {
            threads: 0,
            memory_mb: DEFAULT_MEMORY_MB,
            budget: None,
            stop_flag: None,
            on_progress: None,
            switches,
        }
    }

    /// Works on at most this many threads, and never on more than there are cores. 0 means every
    /// core. A short search starts no thread, and nor does a call from a rayon worker.
    pub fn threads(self, threads: usize) -> Solver<'a> {
        Solver { threads, ..self }
    }

    /// Bounds the table of boards, which grows as it fills.
    pub fn memory_mb(self, memory_mb: usize) -> Solver<'a> {
        Solver { memory_mb, ..self }
    }

    /// Stops each call after this time.
    pub fn budget(self, budget: Duration) -> Solver<'a> {
        Solver {
            budget: Some(budget),
            ..self
        }
    }

    /// Stops once this flag is set: by a signal handler, another thread or the progress callback.
    pub fn stop_flag(self, flag: &'a AtomicBool) -> Solver<'a> {
        Solver {
            stop_flag: Some(flag),
            ..self
        }
    }

    /// Calls this each time that the search has dealt with one more move.
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) + Sync)) -> Solver<'a> {
        Solver {
            on_progress: Some(callback),
            ..self
        }
    }

    /// Solves one game.
    pub fn solve(&self, game: &Game) -> Solution {
        let Outcome { line, optimal, .. } = self.search(game);
        Solution::new(value(line.largest), line.moves, optimal)
    }

    pub(super) fn search(&self, game: &Game) -> Outcome {
        let search = Search {
            switches: self.switches,
            threads: self.threads,
            table_bytes: self.memory_mb.saturating_mul(1 << 20),
            stop: Stop::new(self.budget, self.stop_flag),
            on_progress: self.on_progress,
        };
        search.run(game)
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Solver::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("threads", &self.threads)
            .field("memory_mb", &self.memory_mb)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
