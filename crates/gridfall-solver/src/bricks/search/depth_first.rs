//! The exact search: depth first over shots.
//!
//! It returns the first best line in the order in which it would try them all. Each pruning rule
//! drops only lines that cannot win, or that an earlier line equals, so the rules cannot undercut
//! each other.

use std::ops::ControlFlow::{self, Break, Continue};

use gridfall_model::limits::MAX_BALLS;

use super::bound::fewest_possible;
use super::shared::{FIRST_TASK, Shared};
use super::shots::{Open, Shot, Shots};
use super::{Context, Position};
use crate::bits::ones;
use crate::bricks::backend::Backend;
use crate::bricks::layout::Layout;
use crate::bricks::switches::Switches;

/// Work is counted in bricks blasted, which tracks time on walls of any size.
const WORK_BETWEEN_CHECKS: usize = 20_000;
/// With fewer balls in hand, a subtree is cheaper to search than to look up or to bound.
const BALLS_FOR_TABLE: usize = 4;
const BALLS_FOR_BOUND: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    /// No line that is still to come can win.
    Unbeatable,
    /// The work allowed is used up, or the caller said stop.
    Stopped,
}

/// One thread's search.
pub(super) struct DepthFirst<'a, L: Layout, B> {
    backend: B,
    context: &'a Context<'a>,
    shared: &'a Shared<L>,
    shots: Shots<L>,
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
        let (shots, open) = Shots::new(start, context.switches);
        let mut search = DepthFirst {
            backend,
            context,
            shared,
            shots,
            line: [0; MAX_BALLS],
            task: FIRST_TASK,
            own_task: shared.draw_task(),
            to_beat: shared.to_beat(FIRST_TASK),
            next_check: WORK_BETWEEN_CHECKS,
            most_work,
        };
        start.balls == 0 || search.enter(start, 0, open) != Break(Halt::Stopped)
    }

    /// Searches below `position`, unless that is another thread's task.
    #[inline(always)]
    fn enter(&mut self, position: &Position<L>, depth: usize, open: Open) -> ControlFlow<Halt> {
        if depth != self.shared.task_depth {
            return self.visit(position, depth, open);
        }
        if self.task == self.own_task {
            self.catch_up()?;
            self.visit(position, depth, open)?;
            self.own_task = self.shared.draw_task();
        }
        self.task += 1;
        Continue(())
    }

    fn visit(&mut self, position: &Position<L>, depth: usize, mut open: Open) -> ControlFlow<Halt> {
        let backend = self.backend;
        backend.run(
            #[inline(always)]
            || {
                if self.shots.work >= self.next_check {
                    self.check_in()?;
                }
                if self.can_skip(position, depth) {
                    return Continue(());
                }
                self.shots.complete(&mut open, position, backend);
                self.try_shots(position, depth, open)
            },
        )
    }

    #[inline(always)]
    fn can_skip(&self, position: &Position<L>, depth: usize) -> bool {
        // Above the tasks, every thread has to walk the same tree.
        if depth < self.shared.task_depth {
            return false;
        }
        let Switches {
            no_bound,
            no_table,
            no_deferring,
            eager,
            ..
        } = self.context.switches;
        let worth = |balls: usize| position.balls >= balls || eager;
        if !no_bound && worth(BALLS_FOR_BOUND) && fewest_possible(position) >= self.to_beat {
            return true;
        }
        // The table counts on every shot taking a bomb, or a position would repeat its parent.
        let use_table = !no_table && !no_deferring && worth(BALLS_FOR_TABLE);
        use_table
            && self
                .shared
                .table
                .as_ref()
                .is_some_and(|table| table.is_repeat(position, self.task))
    }

    #[inline(always)]
    fn try_shots(&mut self, position: &Position<L>, depth: usize, open: Open) -> ControlFlow<Halt> {
        // Sets of shots as bits, so that the loops below meet no branch that is hard to predict.
        let (mut winning, mut leading_on) = (0, 0);
        let score = |shot: Shot| {
            let balls = position.balls - usize::from(shot.balls);
            (position.bricks - usize::from(shot.count)).saturating_sub(balls)
        };
        for index in 0..open.len {
            let shot = self.shots.get(open, index);
            winning |= u64::from(!shot.asleep & (score(shot) < self.to_beat)) << index;
            leading_on |=
                u64::from(!shot.asleep & (usize::from(shot.balls) < position.balls)) << index;
        }
        for index in ones(winning | leading_on) {
            let shot = self.shots.get(open, index);
            self.line[depth] = shot.column;
            if score(shot) < self.to_beat {
                self.shared
                    .offer(score(shot), self.task, &self.line[..=depth]);
                self.catch_up()?;
            }
            if usize::from(shot.balls) < position.balls {
                let next = position.after(shot.balls.into(), self.shots.blast(shot), self.backend);
                let open = self.shots.after(open, index, next.balls);
                self.enter(&next, depth + 1, open)?;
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

    use super::super::Table;
    use super::*;
    use crate::bricks::backend::Portable;
    use crate::bricks::layout::Compact;

    /// Threads that counted differently would leave some subtrees to nobody.
    #[test]
    fn tasks_are_numbered_alike_whatever_is_known_of_the_best_line() {
        // So few bombs that the bound would prune from the very start.
        let wall = Wall::from_fn(8, 12, |cell| {
            1 + u8::from(cell.row == 11 - cell.column % 2 * 2)
        });
        let start = Position::<Compact>::start(&Game::new(wall.unwrap(), 6).unwrap());
        let context = Context {
            switches: Switches {
                eager: true,
                ..Switches::default()
            },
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
            tasks(start.score(), Some(Table::new(1 << 20, false))),
            knowing_nothing
        );
        assert_eq!(tasks(1, None), knowing_nothing);
    }
}
