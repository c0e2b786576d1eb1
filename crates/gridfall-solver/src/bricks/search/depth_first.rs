//! The exact search: depth first over shots.
//!
//! It returns the first best line in the order in which it would try them all. Each pruning rule
//! drops only lines that cannot win, or that an earlier line equals, so the rules cannot undercut
//! each other.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering;

use gridfall_model::limits::MAX_BALLS;

use super::halves::halves;
use super::position::Position;
use super::shared::{FIRST_TASK, Shared, rank};
use super::shots::Shots;
use super::sleeping::Sleeping;
use crate::bricks::context::Context;
use crate::bricks::layout::Layout;
use crate::switches::{Switch, Switches};

/// About a tenth of a millisecond, in the units of [`DepthFirst::work`].
const WORK_BETWEEN_CHECKS: usize = 20_000;
/// With fewer balls in hand, a subtree is cheaper to search than to look up.
const BALLS_FOR_TABLE: usize = 4;
/// Cheaper subtrees would only crowd the table out of the cache.
const WORK_TO_REMEMBER: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    /// No line that is still to come can win.
    Unbeatable,
    /// The work allowed is used up, or the caller said stop.
    Stopped,
}

/// The columns of some shots.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    columns: [u8; MAX_BALLS],
    length: usize,
}

impl Line {
    pub(super) fn columns(&self) -> &[u8] {
        &self.columns[..self.length]
    }
}

/// The best line of one thread. It is empty if none beat what was known.
pub(super) struct Found {
    pub(super) line: Line,
    pub(super) rank: u64,
    /// Whether the thread searched all its share of the tree.
    pub(super) is_finished: bool,
}

/// One thread's search.
pub(super) struct DepthFirst<'a, L> {
    context: &'a Context<'a>,
    shared: &'a Shared<L>,
    pub(super) switches: Switches,
    /// Bricks blasted and columns looked at so far: a measure of time that is the same on every run.
    pub(super) work: usize,
    /// The way to the present position.
    line: Line,
    found: Found,
    /// The task that the walk has reached, and the one that this thread has drawn.
    task: u32,
    own_task: u32,
    to_beat: usize,
    next_check: usize,
    most_work: usize,
}

impl<'a, L: Layout> DepthFirst<'a, L> {
    /// Searches this thread's share of the tree, within `most_work`.
    pub(super) fn run(
        start: &Position<L>,
        most_work: usize,
        context: &'a Context<'a>,
        shared: &'a Shared<L>,
    ) -> Found {
        let mut search = DepthFirst {
            context,
            shared,
            switches: context.switches,
            work: 0,
            line: Line::default(),
            found: Found {
                line: Line::default(),
                rank: u64::MAX,
                is_finished: false,
            },
            task: FIRST_TASK,
            own_task: shared.draw_task(),
            to_beat: shared.to_beat(FIRST_TASK),
            next_check: WORK_BETWEEN_CHECKS,
            most_work,
        };
        search.found.is_finished =
            start.balls == 0 || search.enter(start, Sleeping::none()) != Break(Halt::Stopped);
        if let Some(work) = context.work {
            work.fetch_add(search.work, Ordering::Relaxed);
        }
        search.found
    }

    /// Searches below `position`, unless that is another thread's task.
    #[inline(always)]
    fn enter(&mut self, position: &Position<L>, sleeping: Sleeping<L>) -> ControlFlow<Halt> {
        if self.line.length != self.shared.task_depth {
            return self.visit(position, sleeping);
        }
        if self.task == self.own_task {
            self.catch_up()?;
            self.visit(position, sleeping)?;
            self.own_task = self.shared.draw_task();
        }
        self.task += 1;
        Continue(())
    }

    fn visit(&mut self, position: &Position<L>, sleeping: Sleeping<L>) -> ControlFlow<Halt> {
        L::run(
            #[inline(always)]
            || {
                self.keep_watch()?;
                // Above the tasks, every thread has to walk the same tree.
                let may_prune = self.line.length >= self.shared.task_depth;
                let tables = self.shared.tables.as_ref().filter(|_| may_prune);
                if let Some(tables) = tables
                    && self.is_worth_cutting(position)
                    && !self.switches.has(Switch::NoParts)
                    && let Some(halves) = &mut halves(position)
                {
                    let floor = self.floor(position);
                    if self.most_from_halves(halves, floor, &tables.gains)? == floor {
                        return Continue(());
                    }
                }
                let is_eager = self.switches.has(Switch::Eager);
                let is_worth_looking_up = (position.balls >= BALLS_FOR_TABLE || is_eager)
                    && !self.switches.has(Switch::NoTable);
                let visits = tables
                    .filter(|_| is_worth_looking_up)
                    .map(|tables| &tables.visits);
                if let Some(visits) = visits
                    && visits.is_repeat(position, self.task)
                {
                    return Continue(());
                }
                let work_before = self.work;
                self.try_shots(position, sleeping, tables.is_some())?;
                if let Some(visits) = visits
                    && (self.work - work_before >= WORK_TO_REMEMBER || is_eager)
                {
                    visits.record(position, self.task);
                }
                Continue(())
            },
        )
    }

    #[inline(always)]
    fn try_shots(
        &mut self,
        position: &Position<L>,
        sleeping: Sleeping<L>,
        may_bound: bool,
    ) -> ControlFlow<Halt> {
        let mut shots = Shots::of(position, sleeping, self.switches);
        if let Some((column, removed)) = shots.best_last(self.floor(position)) {
            self.note_score(position.bricks - removed, column)?;
        }
        while let Some(shot) = &shots.next(
            #[inline(always)]
            |column| position.shot(column),
        ) {
            let spare_balls = position.balls - shot.balls;
            let score = (position.bricks - shot.blast.count).saturating_sub(spare_balls);
            self.note_score(score, shot.cell.column)?;
            self.work += position.width + shot.blast.count;
            let floor = may_bound.then_some(self.floor(position));
            if let Some((next, sleeping)) = &shots.play(shot, floor) {
                self.line.length += 1;
                self.enter(next, *sleeping)?;
                self.line.length -= 1;
            }
        }
        Continue(())
    }

    /// Notes that a shot in `column` comes next, after which spare balls would leave `score`.
    #[inline(always)]
    fn note_score(&mut self, score: usize, column: usize) -> ControlFlow<Halt> {
        self.line.columns[self.line.length] = column as u8;
        if score < self.to_beat {
            self.found.line = self.line;
            self.found.line.length += 1;
            self.found.rank = rank(score, self.task);
            self.shared.offer(score, self.task);
            self.catch_up()?;
        }
        Continue(())
    }

    /// A line from this position is of use only if it removes more bricks than this.
    #[inline(always)]
    fn floor(&self, position: &Position<L>) -> usize {
        position.bricks.saturating_sub(self.to_beat)
    }

    /// Learns of the best line so far, whichever thread found it.
    fn catch_up(&mut self) -> ControlFlow<Halt> {
        self.to_beat = self.shared.to_beat(self.task);
        if self.to_beat == 0 {
            return Break(Halt::Unbeatable);
        }
        Continue(())
    }

    /// Every so often, reports the best score and sees whether the search must end.
    #[inline(always)]
    pub(super) fn keep_watch(&mut self) -> ControlFlow<Halt> {
        if self.work >= self.next_check {
            self.next_check = self.work + WORK_BETWEEN_CHECKS;
            self.catch_up()?;
            self.context.report(self.shared.to_beat(u32::MAX));
            if self.work >= self.most_work || self.context.stop.is_due() {
                return Break(Halt::Stopped);
            }
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::{Compact, Portable};
    use crate::bricks::search::shared::Tables;

    /// Threads that counted differently would leave some subtrees to nobody.
    #[test]
    fn tasks_are_numbered_alike_whatever_is_known_of_the_best_line() {
        // So few bombs that the bound would prune from the very start.
        let wall = Wall::from_fn(8, 12, |cell| {
            1 + u8::from(cell.row == 11 - cell.column % 2 * 2)
        });
        let start = Position::<Compact<Portable>>::start(&Game::new(wall.unwrap(), 6).unwrap());
        let context = Context {
            switches: Switches::of(&[Switch::Eager]),
            ..Context::default()
        };
        let tasks = |to_beat, table| {
            let shared = Shared::new(to_beat, 2, table);
            let found = DepthFirst::run(&start, usize::MAX, &context, &shared);
            assert!(found.is_finished);
            shared.draw_task()
        };
        let knowing_nothing = tasks(start.score(), None);
        assert!(knowing_nothing > 20);
        assert_eq!(
            tasks(start.score(), Some(Tables::new(1 << 20, false))),
            knowing_nothing
        );
        assert_eq!(tasks(1, None), knowing_nothing);
    }
}
