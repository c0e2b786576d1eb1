//! The shots of one position that are worth trying.

use super::bound::{is_worth_trying, may_remove_more};
use super::position::{Position, Shot};
use super::sleeping::Sleeping;
use crate::bits::ones;
use crate::bricks::layout::Layout;
use crate::switches::{Switch, Switches};

/// They go from left to right, so that those which sleep lie together, far from most changes.
pub(super) struct Shots<'a, L> {
    position: &'a Position<L>,
    sleeping: Sleeping<L>,
    switches: Switches,
    /// The shot that comes next, unless a twin covers it.
    waiting: Option<Shot<L>>,
    /// The columns of the shots after it.
    later: u64,
}

impl<'a, L: Layout> Shots<'a, L> {
    #[inline(always)]
    pub(super) fn of(position: &'a Position<L>, sleeping: Sleeping<L>, switches: Switches) -> Self {
        let bombs = position.wall.bombs & position.within(position.balls - 1);
        Shots {
            position,
            sleeping,
            switches,
            waiting: None,
            later: (bombs & !sleeping.cells()).columns(),
        }
    }

    /// The columns whose shots [`Shots::next`] will ask for.
    #[inline(always)]
    pub(super) fn columns(&self) -> u64 {
        self.later
    }

    /// The cells that the *last* shots dig through, which are those that take every ball in hand.
    #[inline(always)]
    pub(super) fn last_shafts(&self) -> L {
        let Position { wall, balls, .. } = self.position;
        let shorter = (wall.bombs & self.position.within(balls - 1)).filled();
        let bombs = wall.bombs & self.position.within(*balls) & !shorter & !self.sleeping.cells();
        !bombs.under_lowest()
    }

    /// Of the last shots, the first that removes most, if that is more than `floor` bricks. Gives
    /// its column and its bricks.
    ///
    /// Most positions have only such shots. All their chains together cost little more than one,
    /// and seldom remove enough.
    #[inline(always)]
    pub(super) fn best_last(&self, mut floor: usize) -> Option<(usize, usize)> {
        let wall = &self.position.wall;
        let shafts = self.last_shafts();
        if !self.switches.has(Switch::NoLastShots)
            && (shafts.chains(wall) & wall.bricks).count() <= floor
        {
            return None;
        }
        let mut best = None;
        for column in ones(shafts.columns()) {
            let removed = self.position.shot(column).blast.count;
            if removed > floor {
                floor = removed;
                best = Some((column, removed));
            }
        }
        best
    }

    /// The next shot that leaves a ball in hand. Of twins in a row it gives one, and the rest sleep.
    #[inline(always)]
    pub(super) fn next(&mut self, mut shot_in: impl FnMut(usize) -> Shot<L>) -> Option<Shot<L>> {
        let bombs = self.position.wall.bombs;
        for column in ones(self.later) {
            self.later ^= 1 << column;
            let right = shot_in(column);
            let Some(left) = self.waiting else {
                self.waiting = Some(right);
                continue;
            };
            let are_twins = left.blast.columns == right.blast.columns
                && !self.switches.has(Switch::NoTwins)
                && !(left.takes_from(&right) & bombs).is_empty()
                && !(right.takes_from(&left) & bombs).is_empty();
            if are_twins && covers(&left, &right) {
                self.sleeping.add(&right);
            } else if are_twins && covers(&right, &left) {
                self.sleeping.add(&left);
                self.waiting = Some(right);
            } else {
                self.waiting = Some(right);
                return Some(left);
            }
        }
        let last = self.waiting;
        self.waiting = None;
        last
    }

    /// Lets a shot sleep for those that are tried after it. Returns those that sleep on after it.
    #[inline(always)]
    pub(super) fn sleep(&mut self, shot: &Shot<L>) -> Sleeping<L> {
        if !self.switches.has(Switch::NoSleeping) {
            self.sleeping.add(shot);
        }
        self.sleeping.after(shot.blast.columns)
    }

    /// Plays a shot, unless the bound shows that no line through it removes more than `floor`
    /// bricks.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        shot: &Shot<L>,
        floor: Option<usize>,
    ) -> Option<(Position<L>, Sleeping<L>)> {
        let Position { wall, balls, .. } = self.position;
        let sleeping = self.sleep(shot);
        if let Some(floor) = floor
            && !self.switches.has(Switch::NoBound)
            && (is_worth_trying(wall) || self.switches.has(Switch::Eager))
            && !may_remove_more(floor, wall, shot.blast.cells, balls - shot.balls, sleeping)
        {
            // With one more shot asleep, the bound may rule out all the others at once.
            if self.later != 0 && !may_remove_more(floor, wall, L::EMPTY, *balls, self.sleeping) {
                self.later = 0;
                self.waiting = None;
            }
            return None;
        }
        Some((self.position.after(shot), sleeping))
    }
}

/// *Twins* set off each other's bomb. So they start the same chain, and differ only in the 1s
/// that they dig out beyond it. If one saves enough balls to pick off what only the other digs out,
/// then it does all that its `twin` does.
#[inline(always)]
fn covers<L: Layout>(shot: &Shot<L>, twin: &Shot<L>) -> bool {
    // The ball for a brick that the shot takes anyway is a ball saved.
    shot.takes_from(twin).count() >= shot.balls
}
