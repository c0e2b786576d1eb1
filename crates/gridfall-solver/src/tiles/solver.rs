//! Allows one more move at a time, and shares each large step among threads.
//!
//! A move doubles the largest tile at most once. So once the best of `m - 1` moves is known, the
//! only question about `m` moves is whether they can make twice that.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridfall_model::tiles::{Direction, Game, Solution};
use rayon::prelude::*;

use super::position::Position;
use super::table::Table;
use super::worker::{Answer, Question, Stopped, Worker};
use super::{backend, beam};
use crate::switches::Switch;

/// The beam runs before the step with this many moves. Until then steps are quick, and the line
/// is a shortest one.
const BEAM_AT_MOVES: usize = 13;
/// Threads start after about a millisecond of work.
const THREADS_FROM_NODES: u64 = 5000;
/// Threads take the openings of this many moves in turn: 256 of them, so that they finish together.
const OPENING_MOVES: usize = 4;
/// With [`Switch::ShortMemory`], so few boards that even a small game fills the table.
const TINY_TABLE_ROOM: usize = 6;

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
        self.search(game, &mut Vec::new())
    }

    /// How many boards the exact search looks at.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn count_nodes(&self, game: &Game) -> u64 {
        let mut workers = Vec::new();
        self.search(game, &mut workers);
        workers.iter().map(|worker| worker.nodes).sum()
    }

    fn search(&self, game: &Game, workers: &mut Vec<Worker>) -> Solution {
        let stop = self.start_clock();
        let start = Position::new(game.board(), backend::choose(self.switches));
        let total: u64 = start.values().sum();
        let beam_at = if self.switches.has(Switch::Eager) {
            1
        } else {
            BEAM_AT_MOVES
        };
        let mut pool = None;
        self.share_memory(workers, 1, game);
        let mut best = Solution::new(start.largest(), Vec::new(), true);
        for moves in 1..=game.moves() {
            if moves == beam_at {
                beam::improve(&mut best, &start, game.moves());
            }
            let target = 2 * best.largest.max(1);
            // All the tiles together are too few, however many moves there are.
            if total < target && !self.switches.has(Switch::NoBound) {
                break;
            }
            if pool.is_none()
                && (workers[0].nodes >= THREADS_FROM_NODES || self.switches.has(Switch::TwoThreads))
                && let Some(started) = self.start_pool()
            {
                self.share_memory(workers, started.current_num_threads(), game);
                pool = Some(started);
            }
            let question = Question {
                start: &start,
                target: target.ilog2() as u8,
                moves: moves as u8,
                opening: &[],
                should_stop: &|| stop.is_due(),
            };
            let answer = match &pool {
                Some(pool) => pool.install(|| answer_together(workers, &question)),
                None => workers[0].answer(&question),
            };
            match answer {
                Ok(Some(line)) => best = Solution::new(target, line, true),
                Ok(None) => {}
                Err(Stopped) => {
                    if moves < beam_at {
                        beam::improve(&mut best, &start, game.moves());
                    }
                    best.optimal = total < 2 * best.largest;
                    break;
                }
            }
            let largest = best.largest;
            self.report(Progress { moves, largest });
        }
        best
    }

    /// Makes `count` workers of those that there are, with equal room in their tables.
    fn share_memory(&self, workers: &mut Vec<Worker>, count: usize, game: &Game) {
        workers.resize_with(count, || Worker::new(self.switches));
        for worker in workers {
            worker.table.room = if self.switches.has(Switch::ShortMemory) {
                TINY_TABLE_ROOM
            } else {
                Table::room_in(self.table_bytes() / count, game.board().side())
            };
        }
    }
}

/// Gives the line that one worker would find: the openings are taken in order, the earliest that
/// wins counts, and only later ones are given up for it.
fn answer_together(workers: &mut [Worker], question: &Question<'_>) -> Answer {
    let length = OPENING_MOVES.min(usize::from(question.moves) / 2);
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(1 << (2 * length));
    let work = |worker: &mut Worker| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let is_needless = || index >= end.load(Ordering::Relaxed);
        if is_needless() {
            return None;
        }
        let digit = |place: usize| Direction::ALL[index >> (2 * place) & 3];
        let answer = worker.answer(&Question {
            opening: &(0..length).rev().map(digit).collect::<Vec<_>>(),
            should_stop: &|| is_needless() || (question.should_stop)(),
            ..*question
        });
        if !matches!(answer, Ok(None)) {
            end.fetch_min(index, Ordering::Relaxed);
            return Some((index, answer));
        }
    };
    let ended = workers.par_iter_mut().filter_map(work);
    let earliest = ended.min_by_key(|&(index, _)| index);
    earliest.map_or(Ok(None), |(_, answer)| answer)
}
