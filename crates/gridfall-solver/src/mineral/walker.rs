//! One walk along an outline, from a broken cell until it comes back there.

use std::hint::select_unpredictable;
use std::iter::zip;

use super::grid::{Grid, RIGHT, Spot, UP};

/// How many rows an upright glide tests at once.
const BLOCK: usize = 8;

/// Stands in an empty cell with its right hand on a solid one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    /// The side of the broken cell at which it set out.
    pub(super) start: usize,
    pub(super) spot: Spot,
    /// The offset to the cell under its hand.
    pub(super) wall: isize,
    /// The offset to the cell in front of it.
    pub(super) ahead: isize,
    /// Quarter turns anticlockwise, less those clockwise.
    pub(super) turns: isize,
}

impl Walker {
    #[inline(always)]
    pub(super) fn advance(&mut self, grid: &Grid) {
        let Walker {
            spot, wall, ahead, ..
        } = *self;
        let (front, corner) = (spot.step(ahead), spot.step(ahead + wall));
        // Minerals that touch only at a corner are not joined, so the walker slips between them.
        let (wall_ends, blocked) = (!grid.is_solid(corner), grid.is_solid(front));
        let choose = |round_corner: isize, turn_away: isize, go_on: isize| {
            let along_wall = select_unpredictable(blocked, turn_away, go_on);
            select_unpredictable(wall_ends, round_corner, along_wall)
        };
        self.spot = spot.step(choose(ahead + wall, 0, ahead));
        self.wall = choose(-ahead, ahead, wall);
        self.ahead = choose(wall, -wall, ahead);
        self.turns += choose(-1, 1, 0);
    }

    /// Whether it has come from `origin` by that many steps without a turn.
    #[inline(always)]
    pub(super) fn went_straight(&self, origin: Spot, steps: usize) -> bool {
        self.spot == origin.step(steps as isize * self.ahead)
    }

    /// Where it gets to along a straight stretch, short of `hit`. If that is upright it goes about
    /// `rows` at most.
    pub(super) fn glide(self, grid: &Grid, hit: Spot, rows: usize) -> Spot {
        let (x, y) = (self.spot.x(), self.spot.y());
        let (length, in_line, gap) = if self.ahead.abs() == UP {
            let gap = (hit.y() as isize - y as isize) * self.ahead;
            (self.upright_stretch(grid, rows), hit.x() == x, gap)
        } else {
            let gap = (hit.x() as isize - x as isize) * self.ahead.signum();
            (self.level_stretch(grid), hit.y() == y, gap)
        };
        let room = if in_line && gap > 0 {
            gap - 1
        } else {
            isize::MAX
        };
        self.spot.step(room.min(length as isize) * self.ahead)
    }

    /// How many empty cells lie ahead with a solid one beside them, found a word at a time.
    fn level_stretch(&self, grid: &Grid) -> usize {
        let next = self.spot.step(self.ahead);
        let step = grid.stride() as isize * self.ahead.signum();
        let (mut word, mut length) = (grid.part(next).word, 0);
        let mut behind = match self.ahead {
            RIGHT => next.bit(),
            _ => 63 - next.bit(),
        };
        loop {
            let path = !grid[word] & grid[word.wrapping_add_signed(self.wall)];
            if path != u64::MAX {
                let more = match self.ahead {
                    RIGHT => (path >> behind).trailing_ones(),
                    _ => (path << behind).leading_ones(),
                } as usize;
                if behind + more < 64 {
                    return length + more;
                }
            }
            length += 64 - behind;
            (word, behind) = (word.wrapping_add_signed(step), 0);
        }
    }

    /// As [`Walker::level_stretch`], in about `rows` at most.
    fn upright_stretch(&self, grid: &Grid, rows: usize) -> usize {
        let (path, wall) = (grid.part(self.spot), grid.part(self.spot.step(self.wall)));
        let obstacles = |(&ahead, &beside): (&u64, &u64)| ahead & path.bits | !beside & wall.bits;
        let is_clear = |(ahead, beside): &(&[u64; BLOCK], &[u64; BLOCK])| {
            let any = ahead.iter().fold(0, |any, bits| any | bits);
            let all = beside.iter().fold(u64::MAX, |all, bits| all & bits);
            obstacles((&any, &all)) == 0
        };
        let words = grid.words();
        if self.ahead == UP {
            let (ahead, beside) = (&words[path.word + 1..], &words[wall.word + 1..]);
            let blocks = zip(ahead.as_chunks().0, beside.as_chunks().0);
            let length = BLOCK * blocks.take(rows / BLOCK).take_while(is_clear).count();
            let rest = zip(&ahead[length..], &beside[length..]).take(BLOCK);
            length + rest.take_while(|&row| obstacles(row) == 0).count()
        } else {
            let (ahead, beside) = (&words[..path.word], &words[..wall.word]);
            let blocks = zip(
                ahead.as_rchunks().1.iter().rev(),
                beside.as_rchunks().1.iter().rev(),
            );
            let length = BLOCK * blocks.take(rows / BLOCK).take_while(is_clear).count();
            let rest = zip(
                ahead[..path.word - length].iter().rev(),
                beside[..wall.word - length].iter().rev(),
            )
            .take(BLOCK);
            length + rest.take_while(|&row| obstacles(row) == 0).count()
        }
    }
}
