use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_model::bricks::{Flags, Game, Solution};

use super::batch::Batch;
use super::search::{Context, Line};
use super::switches::Switches;
use super::watch::Watch;
use crate::resources::{Stop, start_pool, usable_threads};

const DEFAULT_MEMORY_MB: usize = 256;

/// How far a long search has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many of the games are solved for certain.
    pub solved: usize,
    /// The game being searched or just solved, as an index into those given.
    pub game: usize,
    /// The fewest bricks that any line so far leaves in that game.
    pub remaining: usize,
}

/// Solves games with threads, a memory limit, a time budget and progress reports.
///
/// A search that is not stopped gives the same count and the same columns on any number of
/// threads and with any memory. One that is stopped still gives every game a good line, with
/// [`Solution::optimal`] false where that is not proved best.
///
/// ```
/// use std::time::Duration;
/// use gridfall_solver::bricks::{Game, Solver, Wall};
///
/// let wall = Wall::from_rows(&[
///     [2, 1, 0],
///     [1, 1, 1],
/// ])?;
/// let solution = Solver::new()
///     .budget(Duration::from_secs(60))
///     .on_progress(&|progress| eprintln!("best so far: {}", progress.remaining))
///     .solve(&Game::new(wall, 2)?);
/// assert_eq!((solution.remaining, solution.optimal), (1, true));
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
    /// core. A few games that are not deep start no thread, and nor does a call from a rayon worker.
    pub fn threads(self, threads: usize) -> Solver<'a> {
        Solver { threads, ..self }
    }

    /// Bounds the tables of positions, which only a deep search makes, and which grow as they fill.
    pub fn memory_mb(self, memory_mb: usize) -> Solver<'a> {
        Solver { memory_mb, ..self }
    }

    /// Stops each call after this time, which all the call's games share.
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

    /// Calls this as the search goes on, from any of its threads. It is called often, so it should
    /// be quick.
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) + Sync)) -> Solver<'a> {
        Solver {
            on_progress: Some(callback),
            ..self
        }
    }

    /// Solves one game.
    pub fn solve(&self, game: &Game) -> Solution {
        self.solve_all(std::slice::from_ref(game)).swap_remove(0)
    }

    /// Solves each game. The solutions are in the same order.
    pub fn solve_all(&self, games: &[Game]) -> Vec<Solution> {
        let context = Context {
            switches: self.switches,
            watch: Watch {
                stop: Stop::new(self.budget, self.stop_flag),
                on_score: None,
            },
            table_bytes: self.memory_mb.saturating_mul(1 << 20),
            ..Context::default()
        };
        let batch = Batch {
            games,
            context,
            on_progress: self.on_progress,
        };
        let found = batch.solve(|| start_pool(self.thread_count()));
        let solution = |(line, flags): (Line, Flags)| {
            Solution::new(line.remaining, line.columns, line.optimal, flags)
        };
        found.into_iter().map(solution).collect()
    }

    fn thread_count(&self) -> usize {
        if self.switches.two_threads && self.threads != 1 {
            2
        } else {
            usable_threads(self.threads)
        }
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
