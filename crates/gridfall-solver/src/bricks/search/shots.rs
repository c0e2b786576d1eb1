//! Works out the shots of each position, and the order in which to try them.

use std::cmp::Reverse;

use super::Position;
use super::open::Open;
use crate::bits::ones;
use crate::bricks::backend::Backend;
use crate::bricks::layout::{Blast, Layout};
use crate::switches::{Switch, Switches};

/// With fewer balls in hand, a subtree is cheaper to search than to sort.
const BALLS_FOR_SORTING: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Shot<L> {
    pub(super) blast: Blast<L>,
    pub(super) balls: usize,
    /// The row of the brick that its last ball meets.
    row: usize,
}

/// Which shots are tried first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// Most bricks a ball first: that finds a good score early, and a zero ends the search.
    Greedy,
    /// The shots that sleep then lie together, far from most changes, which helps the bound.
    LeftToRight,
}

pub(super) struct Shots<L> {
    order: Order,
    switches: Switches,
    width: usize,
    /// Room for a shot in every column at every depth.
    shots: Vec<Shot<L>>,
    /// Bricks blasted and columns looked at so far: a measure of time that is the same on every run.
    pub(super) work: usize,
}

impl<L: Layout> Shots<L> {
    pub(super) fn new(start: &Position<L>, order: Order, switches: Switches) -> Shots<L> {
        let blank = Shot {
            blast: Blast {
                cells: L::EMPTY,
                columns: 0,
                count: 0,
            },
            balls: 0,
            row: 0,
        };
        Shots {
            order,
            switches,
            width: start.width,
            shots: vec![blank; start.balls * start.width],
            work: 0,
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, open: &Open<L>, column: usize) -> &Shot<L> {
        &self.shots[usize::from(open.depths[column]) * self.width + column]
    }

    /// Which of the `untried` shots comes next, with so many balls in hand.
    #[inline(always)]
    pub(super) fn next(&self, open: &Open<L>, untried: u64, balls: usize) -> Option<usize> {
        if self.order == Order::LeftToRight || balls < BALLS_FOR_SORTING {
            return ones(untried).next();
        }
        ones(untried).min_by_key(|&column| {
            let Shot { blast, balls, .. } = self.get(open, column);
            Reverse(8 * blast.count as u32 / *balls as u32)
        })
    }

    /// Works out the shots that are not known yet, and forgets those that take too many balls.
    #[inline(always)]
    pub(super) fn complete(
        &mut self,
        open: &mut Open<L>,
        position: &Position<L>,
        backend: impl Backend,
    ) {
        let all = position.columns_with_shots();
        open.known &= all;
        if self.switches.has(Switch::NoReuse) {
            open.known &= open.asleep;
        }
        let new = all & !open.known;
        for column in ones(new) {
            let aim = position.aim(column);
            let blast = L::blast(&position.wall, aim.cell, backend);
            let (balls, row) = (aim.balls, aim.cell.row);
            self.shots[open.depth * self.width + column] = Shot { blast, balls, row };
            self.work += blast.count;
            open.add(column, blast.columns);
        }
        if !self.switches.has(Switch::NoTwins) && position.balls > 1 {
            for right in ones(new) {
                let alike = open.taking_from(self.get(open, right).blast.columns, backend);
                for left in ones(alike & new & !(u64::MAX << right)) {
                    self.settle_twins(open, left, right);
                }
            }
        }
    }

    /// Two shots that set off each other's bomb start the same chain, and differ only in the 1s
    /// that they dig out beyond it. If one saves enough balls to pick off what only the other digs
    /// out, then it does all that the other does, and the other sleeps.
    #[inline(always)]
    fn settle_twins(&self, open: &mut Open<L>, left: usize, right: usize) {
        let (a, b) = (self.get(open, left), self.get(open, right));
        let a_takes = a.blast.cells.column(right) >> b.row;
        let b_takes = b.blast.cells.column(left) >> a.row;
        if a_takes & b_takes & 1 == 0 {
            return;
        }
        // The ball for a brick that the other shot takes anyway is a ball saved.
        if a_takes.count_ones() as usize >= a.balls {
            open.asleep |= 1 << right;
        } else if b_takes.count_ones() as usize >= b.balls {
            open.asleep |= 1 << left;
        }
    }

    /// Puts a shot to sleep for those that are tried after it.
    #[inline(always)]
    pub(super) fn mark_tried(&self, open: &mut Open<L>, column: usize) {
        open.asleep |= u64::from(!self.switches.has(Switch::NoSleeping)) << column;
    }
}
