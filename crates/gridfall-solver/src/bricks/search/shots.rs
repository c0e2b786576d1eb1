//! The shots that are open at each depth of the search, and the rules that put some to sleep.

use std::cmp::Reverse;

use super::Position;
use super::bound::Sleepers;
use crate::bits::ones;
use crate::bricks::backend::Backend;
use crate::bricks::layout::{Blast, Layout};
use crate::bricks::switches::Switches;

/// With fewer balls in hand, a subtree is cheaper to search than to sort.
const BALLS_FOR_SORTING: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Shot {
    /// The columns that lose a brick.
    columns: u64,
    /// Its place in [`Shots::blasts`].
    blast: u16,
    /// The bricks that it removes.
    pub(super) count: u16,
    pub(super) column: u8,
    pub(super) balls: u8,
    /// The row of the brick that its last ball meets.
    row: u8,
    /// Every line that begins with it is matched by one that is tried elsewhere.
    pub(super) asleep: bool,
}

/// One depth's shots.
#[derive(Clone, Copy)]
pub(super) struct Open {
    start: usize,
    pub(super) len: usize,
    /// The columns whose shots are not in the list yet.
    stale: u64,
}

impl Open {
    /// A list in the same place, for another wall.
    #[inline(always)]
    pub(super) fn emptied(self) -> Open {
        Open {
            len: 0,
            stale: u64::MAX,
            ..self
        }
    }
}

/// Which shots are tried first.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// Most bricks a ball first: that finds a good score early, and a zero ends the search.
    Greedy,
    /// The shots that sleep then lie together, far from most changes, which helps the bound.
    LeftToRight,
}

pub(super) struct Shots<L: Layout> {
    order: Order,
    switches: Switches,
    width: usize,
    /// Each has room for a shot in every column at every depth, and at one more for the parts.
    shots: Vec<Shot>,
    blasts: Vec<Blast<L>>,
    /// Bricks blasted and columns looked at so far: a measure of time that is the same on every run.
    pub(super) work: usize,
}

impl<L: Layout> Shots<L> {
    /// The lists for a search from `start`, and the first of them.
    pub(super) fn new(start: &Position<L>, order: Order, switches: Switches) -> (Shots<L>, Open) {
        let (width, room) = (start.width, (start.balls + 1) * start.width);
        let blasts = vec![
            Blast {
                cells: L::EMPTY,
                columns: 0,
                count: 0
            };
            room
        ];
        let shots = Shots {
            order,
            switches,
            width,
            shots: vec![Shot::default(); room],
            blasts,
            work: 0,
        };
        (
            shots,
            Open {
                start: 0,
                len: 0,
                stale: u64::MAX,
            },
        )
    }

    #[inline(always)]
    pub(super) fn get(&self, open: Open, index: usize) -> Shot {
        self.shots[open.start + index]
    }

    #[inline(always)]
    pub(super) fn blast(&self, shot: Shot) -> &Blast<L> {
        &self.blasts[usize::from(shot.blast)]
    }

    /// An empty list at the next depth, which leaves this one as it is.
    #[inline(always)]
    pub(super) fn below(&self, open: Open) -> Open {
        Open {
            start: open.start + self.width,
            ..open.emptied()
        }
    }

    /// The shots of a list that sleep.
    #[inline(always)]
    pub(super) fn sleepers(&self, open: Open) -> Sleepers<L> {
        let mut sleepers = Sleepers::NONE;
        for shot in &self.shots[open.start..][..open.len] {
            sleepers.add(shot.column.into(), shot.columns * u64::from(shot.asleep));
        }
        sleepers
    }

    /// Completes a list with the shots of its stale columns.
    #[inline(always)]
    pub(super) fn complete(
        &mut self,
        open: &mut Open,
        position: &Position<L>,
        backend: impl Backend,
    ) {
        let one_ball = self.switches.no_deferring;
        let first_new = open.start + open.len;
        let mut end = first_new;
        for column in ones(open.stale & position.columns_with_shots(one_ball)) {
            let aim = position.aim(column, one_ball);
            let blast = L::blast(&position.wall, aim.cell, backend);
            self.blasts[open.start + column] = blast;
            self.work += blast.count;
            self.shots[end] = Shot {
                columns: blast.columns,
                blast: (open.start + column) as u16,
                count: blast.count as u16,
                column: column as u8,
                balls: aim.balls as u8,
                row: aim.cell.row as u8,
                asleep: false,
            };
            end += 1;
        }
        open.len = end - open.start;
        if !self.switches.no_twins && position.balls > 1 {
            for newer in first_new..end {
                for older in first_new..newer {
                    self.settle_twins(older, newer);
                }
            }
        }
        if position.balls >= BALLS_FOR_SORTING {
            let shots = &mut self.shots[open.start..end];
            match self.order {
                Order::Greedy => {
                    shots.sort_by_key(|it| Reverse(8 * it.count / u16::from(it.balls)))
                }
                Order::LeftToRight => shots.sort_by_key(|it| it.column),
            }
        }
    }

    /// Two shots that set off each other's bomb start the same chain, and differ only in the 1s
    /// that they dig out beyond it. If one saves enough balls to pick off what only the other digs
    /// out, then it does all that the other does, and the other sleeps.
    #[inline(always)]
    fn settle_twins(&mut self, older: usize, newer: usize) {
        if self.shots[older].columns != self.shots[newer].columns {
            return;
        }
        let (a, b) = (self.shots[older], self.shots[newer]);
        let takes = |by: Shot, of: Shot| self.blast(by).cells.column(of.column.into()) >> of.row;
        if takes(a, b) & takes(b, a) & 1 == 0 {
            return;
        }
        // The ball for a brick that the other shot takes anyway is a ball saved.
        if takes(a, b).count_ones() >= a.balls.into() {
            self.shots[newer].asleep = true;
        } else if takes(b, a).count_ones() >= b.balls.into() {
            self.shots[older].asleep = true;
        }
    }

    /// Begins the next depth's list with the shots that playing one of these leaves as they were.
    ///
    /// A blast depends only on the columns that it takes bricks from: where it crosses another
    /// column it passes above the top, and columns never grow. So two shots that take from
    /// different columns leave each other unchanged, and commute. If one has been tried before the
    /// other, it need not be tried after it, and sleeps until one of its columns changes.
    #[inline(always)]
    pub(super) fn after(&mut self, open: Open, played: usize, balls: usize) -> Open {
        let (shots, next) = self.shots[open.start..].split_at_mut(self.width);
        let changed = shots[played].columns;
        let tried = if self.switches.no_sleeping { 0 } else { played };
        let (mut len, mut stale) = (0, changed);
        for (index, &shot) in shots[..open.len].iter().enumerate() {
            let asleep = shot.asleep | (index < tried);
            let holds = (shot.columns & changed == 0) & (asleep | !self.switches.no_reuse);
            // Whether a shot holds is a coin toss, so this loop has no branch on it.
            next[len] = Shot { asleep, ..shot };
            len += usize::from(holds & (usize::from(shot.balls) <= balls));
            stale |= u64::from(!holds) << shot.column;
        }
        Open {
            start: open.start + self.width,
            len,
            stale,
        }
    }
}
