//! What the threads of one exact search have in common.
//!
//! Every thread walks the top of the tree, and so gives the subtrees below it the same numbers.
//! These are the *tasks*, and each is searched by the thread that draws its number. Of two equal
//! lines the one from the earlier task wins, so the answer does not depend on who finishes first.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use super::gains::Gains;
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
    /// The rank of the best line: its score in the high half, and its task in the low.
    best: AtomicU64,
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

impl<L> Shared<L> {
    pub(super) fn new(to_beat: usize, task_depth: usize, tables: Option<Tables<L>>) -> Shared<L> {
        Shared {
            task_depth,
            tables,
            next_task: FIRST_TASK.into(),
            best: rank(to_beat, KNOWN_LINE).into(),
        }
    }

    pub(super) fn draw_task(&self) -> u32 {
        self.next_task.fetch_add(1, Relaxed)
    }

    /// A line of this task is of use only if its score is below this.
    pub(super) fn to_beat(&self, task: u32) -> usize {
        let best = self.best.load(Relaxed);
        (best >> 32) as usize + usize::from(task < best as u32)
    }

    pub(super) fn offer(&self, score: usize, task: u32) {
        self.best.fetch_min(rank(score, task), Relaxed);
    }
}

/// The lower, the better the line.
pub(super) fn rank(score: usize, task: u32) -> u64 {
    (score as u64) << 32 | u64::from(task)
}

#[cfg(test)]
#[test]
fn of_equal_lines_the_earliest_wins_whichever_is_offered_first() {
    let shared = Shared::<()>::new(9, 0, None);
    shared.offer(5, 3);
    assert_eq!([2, 3, 4].map(|task| shared.to_beat(task)), [6, 5, 5]);
    shared.offer(5, 2);
    shared.offer(5, 4);
    assert_eq!([1, 2, 3].map(|task| shared.to_beat(task)), [6, 5, 5]);
}
