//! A bound from searching the parts of a wall apart, which adds their costs where the whole would
//! multiply them.
//!
//! Blasts soon leave columns with no bomb, and bombs never change column. Where no chain can cross
//! such a gap, the two sides share only the balls and the 1s in the gap. One side can only lower
//! those 1s, which gives the other fewer to hit. So the whole removes no more than its halves do,
//! each on its own, with the balls shared out in the best way. A 1 may be counted twice, so this is
//! only a bound; but it is seldom off, and the same parts turn up in very many positions.

use std::ops::ControlFlow::{self, Continue};

use gridfall_model::limits::MAX_BALLS;

use super::depth_first::{DepthFirst, Halt};
use super::gains::Gains;
use super::halves::halves;
use super::position::Position;
use super::shots::Shots;
use super::sleeping::Sleeping;
use crate::bricks::layout::Layout;
use crate::switches::Switch;

/// With fewer balls in hand, a position is cheaper to search than to cut or to look up.
const BALLS_FOR_PARTS: usize = 3;

/// A number of bricks, unless the search must end. Each spare ball counts as one brick.
type Removed = ControlFlow<Halt, usize>;

impl<L: Layout> DepthFirst<'_, L> {
    #[inline(always)]
    pub(super) fn is_worth_cutting(&self, position: &Position<L>) -> bool {
        position.balls >= BALLS_FOR_PARTS || self.switches.has(Switch::Eager)
    }

    /// The most that two halves remove together, or `floor` if that is more.
    #[inline(always)]
    pub(super) fn most_from_halves(
        &mut self,
        [smaller, larger]: &mut [Position<L>; 2],
        floor: usize,
        gains: &Gains<L>,
    ) -> Removed {
        let balls = smaller.balls;
        let mut most = floor;
        let by_balls = self.most_by_balls(smaller, gains)?;
        for share in 0..=balls {
            let removed = usize::from(by_balls[share]);
            // A ball that adds just one brick here would do as well as a spare in the other half.
            if share == 0 || removed > usize::from(by_balls[share - 1]) + 1 {
                larger.balls = balls - share;
                let floor = most.saturating_sub(removed);
                most = removed + self.most_from_part(larger, Sleeping::none(), floor, gains)?;
            }
        }
        Continue(most)
    }

    /// The most that a part removes with each number of balls up to its own.
    #[inline(always)]
    fn most_by_balls(
        &mut self,
        part: &mut Position<L>,
        gains: &Gains<L>,
    ) -> ControlFlow<Halt, [u16; MAX_BALLS + 1]> {
        let (mut by_balls, known) = gains.exact_by_balls(part);
        for balls in known..=part.balls {
            part.balls = balls;
            let floor = usize::from(by_balls[balls - 1]) + 1;
            let most = self.most_from_part(part, Sleeping::none(), floor, gains)?;
            gains.record(part, most, true);
            by_balls[balls] = most as u16;
        }
        Continue(by_balls)
    }

    /// The most that a part removes, or `floor` if that is more. The lines that begin with a
    /// sleeping shot are known to remove no more than `floor`, so the result holds for them too.
    fn most_from_part(
        &mut self,
        part: &Position<L>,
        sleeping: Sleeping<L>,
        floor: usize,
        gains: &Gains<L>,
    ) -> Removed {
        L::run(
            #[inline(always)]
            || {
                let floor = floor.max(part.balls);
                // At best one ball clears the part, and the rest are spare.
                if part.balls == 0 || part.bricks + part.balls - 1 <= floor {
                    return Continue(floor);
                }
                self.work += part.width;
                self.keep_watch()?;
                if !self.is_worth_cutting(part) {
                    return self.most_from_shots(part, sleeping, floor, gains);
                }
                if let Some(most) = gains.recall(part, floor) {
                    return Continue(most);
                }
                let most = match &mut halves(part) {
                    Some(halves) => self.most_from_halves(halves, floor, gains)?,
                    None => self.most_from_shots(part, sleeping, floor, gains)?,
                };
                gains.record(part, most, most > floor);
                Continue(most)
            },
        )
    }

    #[inline(always)]
    fn most_from_shots(
        &mut self,
        part: &Position<L>,
        sleeping: Sleeping<L>,
        floor: usize,
        gains: &Gains<L>,
    ) -> Removed {
        let mut shots = Shots::of(part, sleeping, self.switches);
        let mut most = shots.best_last(floor).map_or(floor, |(_, removed)| removed);
        while let Some(shot) = &shots.next(
            #[inline(always)]
            |column| part.shot(column),
        ) {
            let removed = shot.blast.count;
            most = most.max(removed + part.balls - shot.balls);
            self.work += part.width + removed;
            if let Some((next, sleeping)) = &shots.play(shot, Some(most)) {
                most = removed + self.most_from_part(next, *sleeping, most - removed, gains)?;
            }
        }
        Continue(most)
    }
}
