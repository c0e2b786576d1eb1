//! One walk along an outline, from a broken cell until it comes back there.

use std::hint::select_unpredictable;
use std::iter::zip;

use super::grid::{Grid, Part, RIGHT, Spot, UP};
use crate::switches::Switch;

/// How many rows an upright glide tests at once: a cache line of words.
const BLOCK: usize = 8;
/// The offset to each side of a cell, anticlockwise from the right.
pub(super) const SIDES: [isize; 4] = [RIGHT, UP, -RIGHT, -UP];

/// Stands in an empty cell with its right hand on a solid one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    /// The side of the broken cell at which it set out.
    pub(super) start: usize,
    pub(super) spot: Spot,
    /// The offset to the cell under its hand.
    wall: isize,
    /// The offset to the cell in front of it.
    ahead: isize,
    /// The side that its hand is on. It counts on past a whole turn, either way.
    pub(super) hand: isize,
}

impl Walker {
    #[inline(always)]
    pub(super) fn new(start: usize, spot: Spot, hand: isize) -> Walker {
        Walker {
            start,
            spot,
            wall: SIDES[hand as usize % 4],
            ahead: SIDES[(hand + 1) as usize % 4],
            hand,
        }
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, grid: &Grid) {
        let Walker {
            spot, wall, ahead, ..
        } = *self;
        let front = spot.step(ahead);
        let corner = front.step(wall);
        // Minerals that touch only at a corner are not joined, so the walker slips between them.
        let wall_goes_on = grid.is_solid(corner);
        let is_blocked = grid.is_solid(front);
        let choose = |round_corner: isize, turn_away: isize, go_on: isize| {
            let along_wall = select_unpredictable(is_blocked, turn_away, go_on);
            select_unpredictable(wall_goes_on, along_wall, round_corner)
        };
        self.spot = spot.step(choose(ahead + wall, 0, ahead));
        self.wall = choose(-ahead, ahead, wall);
        self.ahead = choose(wall, -wall, ahead);
        self.hand += choose(-1, 1, 0);
    }

    /// Whether it has come from `origin` by that many steps without a turn.
    #[inline(always)]
    pub(super) fn went_straight(&self, origin: Spot, steps: usize) -> bool {
        self.spot == origin.step(steps as isize * self.ahead)
    }

    /// Where it gets to along a straight stretch, short of `hit`. If that is upright it goes about
    /// `rows` at most.
    pub(super) fn glide(self, grid: &Grid, hit: Spot, rows: usize) -> Spot {
        if grid.switches.has(Switch::NoGlides) {
            return self.spot;
        }
        let ahead = self.ahead;
        let stretch = if ahead.abs() == UP {
            self.upright_stretch(grid, rows)
        } else {
            self.level_stretch(grid)
        };
        let to_hit = hit.x().abs_diff(self.spot.x()) + hit.y().abs_diff(self.spot.y());
        let meets_hit = self.spot.step(to_hit as isize * ahead) == hit;
        let room = if meets_hit { to_hit - 1 } else { usize::MAX };
        self.spot.step(stretch.min(room) as isize * ahead)
    }

    /// How many empty cells lie ahead with a solid one beside them, found a word at a time.
    fn level_stretch(&self, grid: &Grid) -> usize {
        let goes_right = self.ahead == RIGHT;
        let next = self.spot.step(self.ahead);
        let step = grid.stride() as isize * self.ahead.signum();
        let mut word = grid.part(next).word;
        let mut behind = if goes_right {
            next.bit()
        } else {
            63 - next.bit()
        };
        let mut length = 0;
        loop {
            let path = !grid[word] & grid[word.wrapping_add_signed(self.wall)];
            if path != u64::MAX {
                let more = if goes_right {
                    (path >> behind).trailing_ones()
                } else {
                    (path << behind).leading_ones()
                } as usize;
                if behind + more < 64 {
                    return length + more;
                }
            }
            length += 64 - behind;
            word = word.wrapping_add_signed(step);
            behind = 0;
        }
    }

    /// As [`Walker::level_stretch`], in about `rows` at most.
    fn upright_stretch(&self, grid: &Grid, rows: usize) -> usize {
        let length = self.straight_blocks::<BLOCK>(grid, 0, rows / BLOCK);
        self.straight_blocks::<1>(grid, length, BLOCK)
    }

    /// Lengthens an upright stretch by `most` blocks of `ROWS` at most.
    #[inline(always)]
    fn straight_blocks<const ROWS: usize>(&self, grid: &Grid, length: usize, most: usize) -> usize {
        let path = grid.part(self.spot);
        let wall = grid.part(self.spot.step(self.wall));
        let is_straight = |(ahead, beside): &(&[u64; ROWS], &[u64; ROWS])| {
            let any = ahead.iter().fold(0, |any, bits| any | bits);
            let all = beside.iter().fold(u64::MAX, |all, bits| all & bits);
            any & path.bits | !all & wall.bits == 0
        };
        let blocks = if self.ahead == UP {
            let above = |part: Part| grid.words()[part.word + length + 1..].as_chunks().0;
            zip(above(path), above(wall))
                .take(most)
                .take_while(is_straight)
                .count()
        } else {
            let below = |part: Part| {
                grid.words()[..part.word - length]
                    .as_rchunks()
                    .1
                    .iter()
                    .rev()
            };
            zip(below(path), below(wall))
                .take(most)
                .take_while(is_straight)
                .count()
        };
        length + ROWS * blocks
    }
}
