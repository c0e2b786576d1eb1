//! The exact search: depth first over shots.
//!
//! It returns the first best line in the order in which it would try them all. Each pruning rule
//! drops only lines that cannot win, or that an earlier line equals, so the rules cannot undercut
//! each other.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering;

use gridfall_model::limits::MAX_BALLS;

use super::bound::{is_worth_trying, may_remove_more};
use super::halves::halves;
use super::open::Open;
use super::shared::{FIRST_TASK, Shared, Tables};
use super::shots::{Order, Shot, Shots};
use super::visits::Visits;
use super::{Context, Position};
use crate::bricks::backend::Backend;
use crate::bricks::layout::Layout;
use crate::switches::Switch;

/// In the units of [`Shots::work`], which track time on walls of any size.
const WORK_BETWEEN_CHECKS: usize = 20_000;
/// With fewer balls in hand, a subtree is cheaper to search than to look up.
const BALLS_FOR_TABLE: usize = 5;
/// Cheaper subtrees would only crowd the table out of the cache.
const WORK_TO_REMEMBER: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    /// No line that is still to come can win.
    Unbeatable,
    /// The work allowed is used up, or the caller said stop.
    Stopped,
}

/// One thread's search.
pub(super) struct DepthFirst<'a, L: Layout, B> {
    pub(super) backend: B,
    pub(super) context: &'a Context<'a>,
    shared: &'a Shared<L>,
    pub(super) shots: Shots<L>,
    positions: usize,
    line: [u8; MAX_BALLS],
    /// The task that the walk has reached, and the one that this thread has drawn.
    task: u32,
    own_task: u32,
    to_beat: usize,
    next_check: usize,
    most_work: usize,
}

impl<'a, L: Layout, B: Backend> DepthFirst<'a, L, B> {
    /// Searches this thread's share of the tree. Returns whether it finished within `most_work`.
    pub(super) fn run(
        start: &Position<L>,
        most_work: usize,
        backend: B,
        context: &'a Context<'a>,
        shared: &'a Shared<L>,
    ) -> bool {
        // A deep search has the beams to find it a good score.
        let order = if shared.is_deep() {
            Order::LeftToRight
        } else {
            Order::Greedy
        };
        let mut search = DepthFirst {
            backend,
            context,
            shared,
            shots: Shots::new(start, order, context.switches),
            positions: 0,
            line: [0; MAX_BALLS],
            task: FIRST_TASK,
            own_task: shared.draw_task(),
            to_beat: shared.to_beat(FIRST_TASK),
            next_check: WORK_BETWEEN_CHECKS,
            most_work,
        };
        let finished =
            start.balls == 0 || search.enter(start, &mut Open::empty(0)) != Break(Halt::Stopped);
        if let Some(positions) = context.positions {
            positions.fetch_add(search.positions, Ordering::Relaxed);
        }
        finished
    }

    /// Searches below `position`, unless that is another thread's task.
    #[inline(always)]
    fn enter(&mut self, position: &Position<L>, open: &mut Open<L>) -> ControlFlow<Halt> {
        if open.depth != self.shared.task_depth {
            return self.visit(position, open);
        }
        if self.task == self.own_task {
            self.catch_up()?;
            self.visit(position, open)?;
            self.own_task = self.shared.draw_task();
        }
        self.task += 1;
        Continue(())
    }

    fn visit(&mut self, position: &Position<L>, open: &mut Open<L>) -> ControlFlow<Halt> {
        let backend = self.backend;
        backend.run(
            #[inline(always)]
            || {
                self.keep_watch()?;
                // Above the tasks, every thread has to walk the same tree.
                let may_prune = open.depth >= self.shared.task_depth;
                let visits = self.visits(position).filter(|_| may_prune);
                if may_prune && self.is_hopeless_in_parts(position, open.depth)?
                    || visits.is_some_and(
                        #[inline(always)]
                        |it| it.is_repeat(position, self.task),
                    )
                {
                    return Continue(());
                }
                let work_before = self.shots.work;
                self.shots.complete(open, position, backend);
                self.try_shots(position, open)?;
                let is_dear = self.shots.work - work_before >= WORK_TO_REMEMBER;
                if let Some(visits) = visits
                    && (is_dear || self.context.switches.has(Switch::Eager))
                {
                    visits.record(position, self.task);
                }
                Continue(())
            },
        )
    }

    /// The table of visits, if it is to be used for this position.
    #[inline(always)]
    fn visits(&self, position: &Position<L>) -> Option<&'a Visits<L>> {
        let switches = self.context.switches;
        let is_worth_it = position.balls >= BALLS_FOR_TABLE || switches.has(Switch::Eager);
        let tables = self
            .tables()
            .filter(|_| is_worth_it && !switches.has(Switch::NoTable))?;
        Some(&tables.visits)
    }

    /// Nothing unless the search is deep.
    #[inline(always)]
    fn tables(&self) -> Option<&'a Tables<L>> {
        self.shared.tables.as_ref()
    }

    #[inline(always)]
    fn is_hopeless_in_parts(
        &mut self,
        position: &Position<L>,
        depth: usize,
    ) -> ControlFlow<Halt, bool> {
        if let Some(Tables { gains, .. }) = self.tables()
            && self.is_worth_cutting(position)
            && !self.context.switches.has(Switch::NoParts)
            && let Some(halves) = &mut halves(position, self.backend)
        {
            let floor = position.bricks.saturating_sub(self.to_beat);
            return Continue(self.most_from_halves(halves, depth, floor, gains)? == floor);
        }
        Continue(false)
    }

    /// Whether the bound is to be used on this position's shots.
    #[inline(always)]
    pub(super) fn is_bounded(&self, position: &Position<L>) -> bool {
        let switches = self.context.switches;
        self.tables().is_some()
            && position.balls > 1
            && !switches.has(Switch::NoBound)
            && (switches.has(Switch::Eager) || is_worth_trying(&position.wall))
    }

    /// Plays a shot, unless it leaves no ball in hand, or the bound shows that no line through it
    /// removes more than `floor` bricks. The shot then sleeps for those that are tried after it.
    #[inline(always)]
    pub(super) fn play_if_promising(
        &mut self,
        floor: Option<usize>,
        position: &Position<L>,
        open: &mut Open<L>,
        column: usize,
    ) -> Option<(Position<L>, Open<L>)> {
        self.shots.mark_tried(open, column);
        let left = position.balls - self.shots.get(open, column).balls;
        if left == 0 {
            return None;
        }
        self.positions = self.positions.wrapping_add(1);
        self.shots.work += position.width;
        let (Shot { blast, balls, .. }, backend) = (self.shots.get(open, column), self.backend);
        if let Some(floor) = floor
            && !may_remove_more(floor, position, blast, left, open, backend)
        {
            return None;
        }
        let next = position.after(*balls, blast, backend);
        Some((next, open.after(blast.columns, backend)))
    }

    #[inline(always)]
    fn try_shots(&mut self, position: &Position<L>, open: &mut Open<L>) -> ControlFlow<Halt> {
        let (depth, mut untried) = (open.depth, open.awake());
        let is_bounded = depth >= self.shared.task_depth && self.is_bounded(position);
        while let Some(column) = self.shots.next(open, untried, position.balls) {
            untried ^= 1 << column;
            self.line[depth] = column as u8;
            let Shot { blast, balls, .. } = self.shots.get(open, column);
            let score = (position.bricks - blast.count).saturating_sub(position.balls - balls);
            if score < self.to_beat {
                self.shared.offer(score, self.task, &self.line[..=depth]);
                self.catch_up()?;
            }
            let floor = is_bounded.then_some(position.bricks.saturating_sub(self.to_beat));
            if let Some((next, open)) = &mut self.play_if_promising(floor, position, open, column) {
                self.enter(next, open)?;
            }
        }
        Continue(())
    }

    /// Learns of the best line so far, whichever thread found it.
    fn catch_up(&mut self) -> ControlFlow<Halt> {
        self.to_beat = self.shared.to_beat(self.task);
        if self.to_beat == 0 {
            Break(Halt::Unbeatable)
        } else {
            Continue(())
        }
    }

    #[inline(always)]
    pub(super) fn keep_watch(&mut self) -> ControlFlow<Halt> {
        if self.shots.work >= self.next_check {
            self.check_in()?;
        }
        Continue(())
    }

    #[cold]
    fn check_in(&mut self) -> ControlFlow<Halt> {
        self.next_check = self.shots.work + WORK_BETWEEN_CHECKS;
        self.catch_up()?;
        self.context.watch.report(self.shared.to_beat(u32::MAX));
        let stop = self.shots.work >= self.most_work || self.context.watch.should_stop();
        if stop {
            Break(Halt::Stopped)
        } else {
            Continue(())
        }
    }
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::backend::Portable;
    use crate::bricks::layout::Compact;
    use crate::switches::Switches;

    /// Threads that counted differently would leave some subtrees to nobody.
    #[test]
    fn tasks_are_numbered_alike_whatever_is_known_of_the_best_line() {
        // So few bombs that the bound would prune from the very start.
        let wall = Wall::from_fn(8, 12, |cell| {
            1 + u8::from(cell.row == 11 - cell.column % 2 * 2)
        });
        let start = Position::<Compact>::start(&Game::new(wall.unwrap(), 6).unwrap());
        let context = Context {
            switches: Switches::of(&[Switch::Eager]),
            ..Context::default()
        };
        let tasks = |to_beat, table| {
            let shared = Shared::new(to_beat, 2, table);
            assert!(DepthFirst::run(
                &start,
                usize::MAX,
                Portable,
                &context,
                &shared
            ));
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
