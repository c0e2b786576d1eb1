//! Shares threads and time among many games.

use std::cell::LazyCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gridfall_model::bricks::{Game, Solution};
use rayon::prelude::*;

use super::context::Context;
use super::plan;
use crate::switches::{Switch, Switches};

/// Games with fewer cells times balls than this, about twice the judge's largest file, are solved
/// before threads could start.
const SIZE_FOR_THREADS: usize = 1 << 16;
/// Left alone, rayon hands out long runs of games, and one thread ends well before the other.
const GAMES_AT_A_TIME: usize = 32;
/// So many games still get a beam after the order to stop. More would keep the caller waiting.
const LATE_BEAMS: usize = 200;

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
        let pool = LazyCell::new(|| self.start_pool());
        let mut context = Context {
            switches: self.switches,
            stop: self.start_clock(),
            table_bytes: self.table_bytes(),
            ..Context::default()
        };
        let size = |game: &Game| game.wall().width() * game.wall().height() * game.balls();
        if games.iter().map(size).fold(0, usize::saturating_add) > SIZE_FOR_THREADS {
            context.pool = pool.as_ref();
        }
        // Every game gets a line before any game is given much time.
        let mut solutions = self.search_all_quickly(games, context);
        // A game that ran out of its share of the time gets what the later ones left.
        while solutions.iter().any(|solution| !solution.optimal) && !context.stop.is_due() {
            context.pool = pool.as_ref();
            self.prove_in_turn(games, &mut solutions, context);
        }
        solutions
    }

    fn search_all_quickly(&self, games: &[Game], context: Context<'_>) -> Vec<Solution> {
        let solved = AtomicUsize::new(0);
        let late = AtomicUsize::new(0);
        let search = |(index, game)| {
            let mut context = context;
            if context.stop.is_due() && late.fetch_add(1, Relaxed) >= LATE_BEAMS {
                context.switches = Switches::of(&[Switch::NoBeam]);
            }
            let solution = plan::quick_search(game, &context);
            if solution.optimal {
                self.report(Progress {
                    solved: solved.fetch_add(1, Relaxed) + 1,
                    game: index,
                    remaining: solution.remaining,
                });
            }
            solution
        };
        match context.pool {
            Some(pool) => {
                let games = games.par_iter().enumerate().with_max_len(GAMES_AT_A_TIME);
                pool.install(|| games.map(search).collect())
            }
            None => games.iter().enumerate().map(search).collect(),
        }
    }

    /// Puts all threads on one unproved game after another, each with its share of the time left.
    fn prove_in_turn(&self, games: &[Game], solutions: &mut [Solution], context: Context<'_>) {
        let mut solved = solutions.iter().filter(|known| known.optimal).count();
        let mut waiting = solutions.len() - solved;
        for (game, known) in solutions.iter_mut().enumerate() {
            if known.optimal {
                continue;
            }
            let fewest = AtomicUsize::new(known.remaining);
            let on_score = |score| {
                self.report(Progress {
                    solved,
                    game,
                    remaining: fewest.fetch_min(score, Relaxed).min(score),
                });
            };
            let context = Context {
                stop: context.stop.share(waiting),
                on_score: Some(&on_score),
                ..context
            };
            *known = plan::prove(&games[game], known.clone(), &context);
            solved += usize::from(known.optimal);
            waiting -= 1;
        }
    }
}
