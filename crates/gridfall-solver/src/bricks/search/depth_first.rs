//! The exact search: depth first over shots.
//!
//! It returns the first best line in the order in which it would try them all. Each pruning rule
//! drops only lines that cannot win, or that an earlier line equals, so the rules cannot undercut
//! each other.

use std::ops::ControlFlow::{self, Break, Continue};

use gridfall_model::limits::MAX_BALLS;

use super::bound::fewest_possible;
use super::shared::{FIRST_TASK, Shared};
use super::{Context, Position};
use crate::bits::{around, ones};
use crate::bricks::backend::Backend;
use crate::bricks::layout::{Blast, Layout};

/// Work is counted in bricks blasted, which tracks time on walls of any size.
const WORK_BETWEEN_CHECKS: usize = 20_000;
/// With fewer balls in hand, a subtree is cheaper to search than to look up, bound or sort.
const BALLS_FOR_TABLE: usize = 4;
const BALLS_FOR_BOUND: usize = 4;
const BALLS_FOR_SORTING: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    /// No line that is still to come can win.
    Unbeatable,
    /// The work allowed is used up, or the caller said stop.
    Stopped,
}

/// A shot that is open at some depth.
#[derive(Clone, Copy, Default)]
struct Shot {
    /// The columns that lose a brick.
    columns: u64,
    /// Its place in [`DepthFirst::blasts`].
    blast: u16,
    /// Bricks for each ball, scaled.
    merit: u16,
    column: u8,
    balls: u8,
    /// Every line that begins with it has been tried in another order.
    asleep: bool,
}

/// One thread's search.
pub(super) struct DepthFirst<'a, L: Layout, B> {
    backend: B,
    context: &'a Context<'a>,
    shared: &'a Shared<L::Key>,
    /// A row of each for every depth, as wide as the wall.
    shots: Vec<Shot>,
    blasts: Vec<Blast<L::Cells>>,
    line: [u8; MAX_BALLS],
    /// The task that the walk has reached, and the one that this thread has drawn.
    task: u32,
    own_task: u32,
    to_beat: usize,
    work: usize,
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
        shared: &'a Shared<L::Key>,
    ) -> bool {
        let room = start.balls * start.width;
        let mut search = DepthFirst {
            backend,
            context,
            shared,
            shots: vec![Shot::default(); room],
            blasts: vec![
                Blast {
                    cells: L::NO_CELLS,
                    columns: 0,
                    count: 0
                };
                room
            ],
            line: [0; MAX_BALLS],
            task: FIRST_TASK,
            own_task: shared.draw_task(),
            to_beat: shared.to_beat(FIRST_TASK),
            work: 0,
            next_check: WORK_BETWEEN_CHECKS,
            most_work,
        };
        let every_column = around(0, start.width - 1);
        start.balls == 0 || search.enter(start, 0, 0, every_column) != Break(Halt::Stopped)
    }

    /// Searches below `position`, unless that is another thread's task.
    #[inline(always)]
    fn enter(
        &mut self,
        position: &Position<L>,
        depth: usize,
        open: usize,
        stale: u64,
    ) -> ControlFlow<Halt> {
        if depth != self.shared.task_depth {
            return self.visit(position, depth, open, stale);
        }
        if self.task == self.own_task {
            self.catch_up()?;
            self.visit(position, depth, open, stale)?;
            self.own_task = self.shared.draw_task();
        }
        self.task += 1;
        Continue(())
    }

    /// This depth's row begins with `open` shots that still hold; `stale` columns need new ones.
    fn visit(
        &mut self,
        position: &Position<L>,
        depth: usize,
        open: usize,
        stale: u64,
    ) -> ControlFlow<Halt> {
        let backend = self.backend;
        backend.run(
            #[inline(always)]
            || {
                if self.work >= self.next_check {
                    self.check_in()?;
                }
                if self.can_skip(position, depth) {
                    return Continue(());
                }
                let open = self.add_shots(position, depth, open, stale);
                for index in 0..open {
                    self.try_shot(position, depth, open, index)?;
                }
                Continue(())
            },
        )
    }

    #[inline(always)]
    fn can_skip(&self, position: &Position<L>, depth: usize) -> bool {
        let switches = self.context.switches;
        let worth = |balls: usize| position.balls >= balls || switches.eager;
        // Above the tasks, every thread has to walk the same tree.
        let Some(table) = self
            .shared
            .table
            .as_ref()
            .filter(|_| depth >= self.shared.task_depth)
        else {
            return false;
        };
        worth(BALLS_FOR_BOUND) && !switches.no_bound && fewest_possible(position) >= self.to_beat
            || worth(BALLS_FOR_TABLE)
                && !switches.no_table
                && table.is_repeat(position.wall.key(), position.balls, self.task)
    }

    /// Adds the shots of the `stale` columns to this depth's row, and returns its new length.
    #[inline(always)]
    fn add_shots(
        &mut self,
        position: &Position<L>,
        depth: usize,
        mut open: usize,
        stale: u64,
    ) -> usize {
        let row = depth * position.width;
        for column in ones(stale) {
            let Some(aim) = position.aim(column, self.context.switches.no_deferring) else {
                continue;
            };
            let blast = position.wall.blast(aim.cell);
            self.blasts[row + column] = blast;
            self.work += blast.count;
            self.shots[row + open] = Shot {
                columns: blast.columns,
                blast: (row + column) as u16,
                merit: (blast.count as u32 * 8 / aim.balls as u32) as u16,
                column: column as u8,
                balls: aim.balls as u8,
                asleep: false,
            };
            open += 1;
        }
        if position.balls >= BALLS_FOR_SORTING {
            // Large blasts first: they find a good score early, and a zero ends the search.
            self.shots[row..row + open].sort_by_key(|shot| std::cmp::Reverse(shot.merit));
        }
        open
    }

    #[inline(always)]
    fn try_shot(
        &mut self,
        position: &Position<L>,
        depth: usize,
        open: usize,
        index: usize,
    ) -> ControlFlow<Halt> {
        let row = depth * position.width;
        let shot = self.shots[row + index];
        if shot.asleep {
            return Continue(());
        }
        self.line[depth] = shot.column;
        let balls = position.balls - usize::from(shot.balls);
        let score =
            (position.bricks - self.blasts[usize::from(shot.blast)].count).saturating_sub(balls);
        if score < self.to_beat {
            self.shared.offer(score, self.task, &self.line[..=depth]);
            self.catch_up()?;
        }
        if balls == 0 {
            return Continue(());
        }
        let next = position.after(
            shot.balls.into(),
            &self.blasts[usize::from(shot.blast)],
            self.backend,
        );
        let (shots, next_shots) = self.shots[row..].split_at_mut(position.width);
        let (kept, stale) = carry_over(&shots[..open], index, balls, next_shots, self.context);
        self.enter(&next, depth + 1, kept, stale)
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
        self.next_check = self.work + WORK_BETWEEN_CHECKS;
        self.catch_up()?;
        self.context.watch.report(self.shared.to_beat(u32::MAX));
        let stop = self.work >= self.most_work || self.context.watch.should_stop();
        if stop {
            Break(Halt::Stopped)
        } else {
            Continue(())
        }
    }
}

/// Copies into `next` the shots that playing `shots[played]` leaves as they were. Returns how many
/// they are, and the columns whose shots must be worked out again.
///
/// A blast depends only on the columns that it takes bricks from: where it crosses another column
/// it passes above the top, and columns never grow. So two shots that take from different columns
/// leave each other unchanged, and commute. If the earlier of the two was tried first here, it
/// need not be tried second, and sleeps until one of its columns changes.
#[inline(always)]
fn carry_over(
    shots: &[Shot],
    played: usize,
    balls: usize,
    next: &mut [Shot],
    context: &Context<'_>,
) -> (usize, u64) {
    let switches = context.switches;
    let changed = shots[played].columns;
    let tried = if switches.no_sleeping { 0 } else { played };
    let (mut kept, mut stale) = (0, changed);
    for (index, &shot) in shots.iter().enumerate() {
        let asleep = shot.asleep | (index < tried);
        let holds = (shot.columns & changed == 0) & (asleep | !switches.no_reuse);
        // Whether a shot holds is a coin toss, so this loop has no branch on it.
        next[kept] = Shot { asleep, ..shot };
        kept += usize::from(holds & (usize::from(shot.balls) <= balls));
        stale |= u64::from(!holds) << shot.column;
    }
    (kept, stale)
}
