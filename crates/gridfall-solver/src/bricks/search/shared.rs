//! What the threads of one exact search have in common.
//!
//! Every thread walks the top of the tree, and so gives the subtrees below it the same numbers.
//! These are the *tasks*, and each is searched by the thread that draws its number. Of two equal
//! lines the one from the earlier task wins, so the answer does not depend on who finishes first.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use gridfall_model::limits::MAX_BALLS;

use super::gains::Gains;
use super::lock;
use super::table::Table;
use super::visits::Visits;
use crate::bricks::layout::Layout;

/// In place of a task, for a line that was found some other way.
pub(super) const KNOWN_LINE: u32 = 0;
pub(super) const FIRST_TASK: u32 = 1;

pub(super) struct Shared<L> {
    /// How many shots deep the tasks begin.
    pub(super) task_depth: usize,
    pub(super) tables: Option<Tables<L>>,
    next_task: AtomicU32,
    best: Mutex<Best>,
}

/// What a deep search remembers.
pub(super) struct Tables<L> {
    pub(super) visits: Visits<L>,
    pub(super) gains: Gains<L>,
}

impl<L: Layout> Tables<L> {
    pub(super) fn new(bytes: usize, colliding: bool) -> Tables<L> {
        Tables {
            visits: Visits(Table::new(bytes / 2, colliding)),
            gains: Gains(Table::new(bytes / 2, colliding)),
        }
    }
}

struct Best {
    score: usize,
    task: u32,
    shots: [u8; MAX_BALLS],
    shot_count: usize,
}

impl<L> Shared<L> {
    pub(super) fn new(to_beat: usize, task_depth: usize, tables: Option<Tables<L>>) -> Shared<L> {
        let best = Best {
            score: to_beat,
            task: KNOWN_LINE,
            shots: [0; MAX_BALLS],
            shot_count: 0,
        };
        Shared {
            task_depth,
            tables,
            next_task: FIRST_TASK.into(),
            best: best.into(),
        }
    }

    pub(super) fn is_deep(&self) -> bool {
        self.tables.is_some()
    }

    pub(super) fn draw_task(&self) -> u32 {
        self.next_task.fetch_add(1, Ordering::Relaxed)
    }

    /// A line of this task is of use only if its score is below this.
    pub(super) fn to_beat(&self, task: u32) -> usize {
        let best = lock(&self.best);
        best.score + usize::from(task < best.task)
    }

    pub(super) fn offer(&self, score: usize, task: u32, shots: &[u8]) {
        let mut best = lock(&self.best);
        if (score, task) < (best.score, best.task) {
            (best.score, best.task, best.shot_count) = (score, task, shots.len());
            best.shots[..shots.len()].copy_from_slice(shots);
        }
    }

    /// Gives the best shots to `read`. There are none if nothing beat the known line.
    #[inline(always)]
    pub(super) fn with_best_shots<R>(&self, read: impl FnOnce(&[u8]) -> R) -> R {
        let best = lock(&self.best);
        read(&best.shots[..best.shot_count])
    }
}

#[test]
fn of_equal_lines_the_earliest_wins_whichever_is_offered_first() {
    let shared = Shared::<()>::new(9, 0, None);
    shared.offer(5, 3, &[1]);
    assert_eq!([2, 3, 4].map(|task| shared.to_beat(task)), [6, 5, 5]);
    shared.offer(5, 2, &[2]);
    shared.offer(5, 2, &[3]);
    shared.offer(5, 4, &[4]);
    shared.with_best_shots(|shots| assert_eq!(shots, [2]));
}
