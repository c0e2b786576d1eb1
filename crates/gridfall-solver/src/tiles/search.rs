//! Allows one more move at a time, and shares each large step among threads.
//!
//! A move doubles the largest tile at most once. So once the best of `m - 1` moves is known, the
//! only question about `m` moves is whether they can make twice that.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridfall_model::tiles::{Direction, Game};
use rayon::ThreadPool;
use rayon::prelude::*;

use super::grid::value;
use super::position::Position;
use super::solver::{Progress, Solver};
use super::table::Table;
use super::worker::{Answer, Question, Stopped, Worker};
use super::{backend, beam};
use crate::stop::Stop;
use crate::switches::{Switch, Switches};

/// The beam runs before the step with this many moves. Until then steps are quick, and the line
/// is a shortest one.
const BEAM_AT_MOVES: usize = 13;
/// Threads start after about a millisecond of work.
const THREADS_FROM_NODES: u64 = 5000;
/// Threads take the openings of this many moves in turn.
const OPENING_MOVES: usize = 4;
const TINY_TABLE_ROOM: usize = 6;

/// Moves, and the exponent of the largest tile after them.
pub(super) struct Line {
    pub(super) largest: u8,
    pub(super) moves: Vec<Direction>,
}

impl Line {
    pub(super) fn empty(start: &Position) -> Line {
        Line {
            largest: start.grid().largest(),
            moves: Vec::new(),
        }
    }

    fn improve(&mut self, other: Line) {
        if other.largest > self.largest {
            *self = other;
        }
    }
}

pub(super) struct Outcome {
    pub(super) line: Line,
    pub(super) optimal: bool,
    #[cfg(feature = "testing")]
    pub(super) nodes: u64,
}

/// How to search, and with what.
pub(super) struct Search<'a> {
    pub(super) switches: Switches,
    pub(super) solver: &'a Solver<'a>,
    pub(super) stop: Stop<'a>,
}

impl Search<'_> {
    pub(super) fn run(&self, game: &Game) -> Outcome {
        let switches = self.switches;
        let start = Position::new(game.board(), backend::choose(switches));
        let total: u64 = start.grid().tiles().map(value).sum();
        let beam_at = if switches.has(Switch::Eager) {
            1
        } else {
            BEAM_AT_MOVES
        };
        let mut workers = vec![Worker::new(switches, Table::new(self.table_room(&start)))];
        let mut pool = None;
        let (mut line, mut optimal) = (Line::empty(&start), true);
        for moves in 1..=game.moves() {
            if moves == beam_at {
                line.improve(beam::good_line(&start, game.moves()));
            }
            let target = line.largest + 1;
            // All the tiles together are too few, however many moves there are.
            if total < value(target) && !switches.has(Switch::NoBound) {
                break;
            }
            if pool.is_none()
                && (workers[0].nodes >= THREADS_FROM_NODES || switches.has(Switch::TwoThreads))
            {
                pool = self.add_workers(&mut workers);
            }
            let question = Question {
                start: &start,
                target,
                moves: moves as u8,
                opening: &[],
                should_stop: &|| self.stop.is_due(),
            };
            let answer = match &pool {
                Some(pool) => pool.install(|| answer_together(&mut workers, &question)),
                None => workers[0].answer(&question),
            };
            match answer {
                Ok(Some(moves)) => (line.largest, line.moves) = (target, moves),
                Ok(None) => {}
                Err(Stopped) => {
                    if moves < beam_at {
                        line.improve(beam::good_line(&start, game.moves()));
                    }
                    optimal = total < value(line.largest + 1);
                    break;
                }
            }
            let largest = value(line.largest);
            self.solver.report(Progress { moves, largest });
        }
        Outcome {
            line,
            optimal,
            #[cfg(feature = "testing")]
            nodes: workers.iter().map(|worker| worker.nodes).sum(),
        }
    }

    fn table_room(&self, start: &Position) -> usize {
        if self.switches.has(Switch::ShortMemory) {
            TINY_TABLE_ROOM
        } else {
            Table::room_in(self.solver.table_bytes(), start.grid())
        }
    }

    /// Starts the threads, if any are allowed, and divides the table's room among them.
    fn add_workers(&self, workers: &mut Vec<Worker>) -> Option<ThreadPool> {
        let pool = self.solver.start_pool()?;
        let threads = pool.current_num_threads();
        let room = workers[0].table.room / threads;
        workers[0].table.room = room;
        workers.resize_with(threads, || Worker::new(self.switches, Table::new(room)));
        Some(pool)
    }
}

/// Gives the line that one worker would find: the openings are taken in order, the earliest that
/// wins counts, and only later ones are given up for it.
fn answer_together(workers: &mut [Worker], question: &Question<'_>) -> Answer {
    let length = OPENING_MOVES.min(usize::from(question.moves) / 2);
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(1 << (2 * length)));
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
