//! What is known of the parts that have been searched: how many bricks each can lose.
//!
//! These bounds hold however the part was reached, so all threads share them, and which thread
//! came first changes no answer.

use gridfall_model::limits::MAX_BALLS;

use super::position::Position;
use super::table::Table;
use crate::bricks::layout::Layout;

pub(super) struct Gains<L>(pub(super) Table<L, Known>);

pub(super) struct Known {
    /// For each number of balls, no line removes more bricks than this.
    most: [u16; MAX_BALLS + 1],
    /// The numbers of balls for which another search would find no lower bound than that.
    exact: u64,
    bricks: usize,
}

impl Known {
    const NOTHING: Known = {
        let mut most = [u16::MAX; MAX_BALLS + 1];
        most[0] = 0;
        Known {
            most,
            exact: 1,
            bricks: 0,
        }
    };
}

impl<L: Layout> Gains<L> {
    /// The most that the part removes, or `floor` if that is more, if either is known.
    #[inline(always)]
    pub(super) fn recall(&self, part: &Position<L>, floor: usize) -> Option<usize> {
        for (wall, known) in self.0.lock(&part.wall).entries(part.balls) {
            let Some(ones) = wall.ones_beyond(&part.wall) else {
                continue;
            };
            // With a ball for each 1 that it has and we lack, that wall ends no fuller than ours.
            let Some(&most) = known.most.get(part.balls + ones) else {
                continue;
            };
            let most = usize::from(most);
            if most + part.bricks <= floor + known.bricks {
                return Some(floor);
            }
            if ones == 0 && known.bricks == part.bricks && known.exact >> part.balls & 1 == 1 {
                return Some(most);
            }
        }
        None
    }

    /// The most that the part removes with each number of balls, and how many of those are exact.
    #[inline(always)]
    pub(super) fn exact_by_balls(&self, part: &Position<L>) -> ([u16; MAX_BALLS + 1], usize) {
        let mut bucket = self.0.lock(&part.wall);
        let known = bucket
            .find(&part.wall, part.balls)
            .map_or(&Known::NOTHING, |known| known);
        (known.most, known.exact.trailing_ones() as usize)
    }

    #[inline(always)]
    pub(super) fn record(&self, part: &Position<L>, most: usize, is_exact: bool) {
        let learn = |known: &mut Known| {
            known.bricks = part.bricks;
            known.exact |= u64::from(is_exact) << part.balls;
            // Each ball fewer removes at least one brick fewer.
            for (fewer, bound) in known.most[..=part.balls].iter_mut().rev().enumerate() {
                *bound = (*bound).min((most - fewer) as u16);
            }
        };
        let mut bucket = self.0.lock(&part.wall);
        if let Some(known) = bucket.find(&part.wall, part.balls) {
            learn(known);
        } else {
            let mut known = Known::NOTHING;
            learn(&mut known);
            bucket.insert(&part.wall, part.balls, known);
        }
    }
}
