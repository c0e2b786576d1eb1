use gridfall_model::bricks::{Flags, Game, Solution};

use super::batch::Batch;
use super::search::{Context, Line};
use super::watch::Watch;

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
pub type Solver<'a> = crate::solver::Solver<'a, Progress>;

impl Solver<'_> {
    /// Solves one game.
    pub fn solve(&self, game: &Game) -> Solution {
        self.solve_all(std::slice::from_ref(game)).swap_remove(0)
    }

    /// Solves each game. The solutions are in the same order.
    pub fn solve_all(&self, games: &[Game]) -> Vec<Solution> {
        let context = Context {
            switches: self.switches,
            watch: Watch {
                stop: self.start_clock(),
                on_score: None,
            },
            table_bytes: self.table_bytes(),
            ..Context::default()
        };
        let batch = Batch {
            games,
            context,
            on_progress: Some(&|progress| self.report(progress)),
        };
        let found = batch.solve(|| self.start_pool());
        let solution = |(line, flags): (Line, Flags)| {
            Solution::new(line.remaining, line.columns, line.optimal, flags)
        };
        found.into_iter().map(solution).collect()
    }
}
