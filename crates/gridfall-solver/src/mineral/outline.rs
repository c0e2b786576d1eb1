//! Decides what a hit has cut loose, by walking along outlines.
//!
//! Each cluster next to the broken cell faces the open air along one closed outline. A walker
//! that leaves one neighbour and follows the outline comes back to the broken cell at a neighbour
//! in the same cluster. So the walks sort the neighbours into clusters, and the last walk need not
//! be finished: it must end where no other did.
//!
//! Walking in lockstep and leaving out the longest walk bounds the cost. A hit that cuts pays for
//! the shorter outline. A hit that cuts nothing pays for the rim of the hole that it opens, and
//! that hole is then gone. No cell is marked, so there is nothing to clear afterwards.

use std::hint::select_unpredictable;
use std::mem;

use super::grid::{Grid, Spot};

/// The sides of a cell, anticlockwise from the right, as bits of [`Grid::neighbourhood`].
const SIDES: [usize; 4] = [5, 7, 3, 1];
/// The corner that follows each side.
const CORNERS: [usize; 4] = [8, 6, 0, 2];

/// Most walks are short and jagged, and would only lose time by looking for a level stretch.
const STEPS_BETWEEN_GLIDES: usize = 16;

/// For each 3x3 neighbourhood, whether its centre's neighbours are joined without leaving it.
static JOINED_NEARBY: [bool; 512] = {
    let mut table = [false; 512];
    let mut cells = 0;
    while cells < table.len() {
        let (mut groups, mut side) = (0, 0);
        while side < 4 {
            let joins_next = cells >> CORNERS[side] & cells >> SIDES[(side + 1) % 4];
            groups += cells >> SIDES[side] & !joins_next & 1;
            side += 1;
        }
        table[cells] = groups <= 1;
        cells += 1;
    }
    table
};

/// One cell of each cluster that lost its hold when `hit` was emptied. There are at most two: the
/// stick came through one of the four neighbours, and another held `hit` up.
#[inline]
pub(super) fn cut_loose(grid: &Grid, hit: Spot) -> [Option<Spot>; 2] {
    if JOINED_NEARBY[grid.neighbourhood(hit)] {
        [None; 2]
    } else {
        walk_outlines(grid, hit)
    }
}

fn walk_outlines(grid: &Grid, hit: Spot) -> [Option<Spot>; 2] {
    let offsets = [1, grid.up(), -1, -grid.up()];
    let mut walkers = (0..4)
        .filter(|&side| grid.is_solid(hit.step(offsets[side])))
        .map(|side| {
            let (wall, ahead) = (offsets[side], offsets[(side + 1) % 4]);
            Walker {
                start: side,
                spot: hit,
                wall,
                ahead,
                turns: 0,
            }
        });
    let mut slowest = walkers.next().expect("a hit that may cut has neighbours");
    let mut walks = [None; 4];
    for rival in walkers {
        let home;
        (home, slowest) = race(grid, hit, slowest, rival);
        walks[home.start] = Some(home.turns);
    }

    // Anticlockwise turns add up to -4 round the outside of a cluster, and to +4 round the inside
    // of the frame, to which only the resting cluster is joined.
    let mut loose = [None; 2];
    let mut slots = loose.iter_mut();
    let mut report = |side: usize| {
        *slots.next().expect("at most two come loose") = Some(hit.step(offsets[side]));
    };
    for side in 0..4 {
        match take_outline(&mut walks, side) {
            Some(..0) => report(side),
            Some(_) => report(slowest.start),
            None => {}
        }
    }
    loose
}

/// Chains walks from `start`, and gives their total turns if they close an outline.
fn take_outline(walks: &mut [Option<isize>; 4], start: usize) -> Option<isize> {
    let mut total = 0;
    loop {
        total += mem::take(&mut walks[start.wrapping_add_signed(total) % 4])?;
        if total % 4 == 0 {
            return Some(total);
        }
    }
}

/// Moves two walkers by turns. Returns the first to come back to `hit`, and then the other.
fn race(grid: &Grid, hit: Spot, mut one: Walker, mut other: Walker) -> (Walker, Walker) {
    loop {
        for _ in 0..STEPS_BETWEEN_GLIDES {
            one.advance(grid);
            if one.spot == hit {
                return (one, other);
            }
            other.advance(grid);
            if other.spot == hit {
                return (other, one);
            }
        }
        one.glide(grid, hit);
        other.glide(grid, hit);
    }
}

/// Stands in an empty cell with its right hand on a solid one.
#[derive(Clone, Copy)]
struct Walker {
    /// The side of the broken cell at which it set out.
    start: usize,
    spot: Spot,
    /// The offset to the cell under its hand.
    wall: isize,
    /// The offset to the cell in front of it.
    ahead: isize,
    /// Quarter turns anticlockwise, less those clockwise.
    turns: isize,
}

impl Walker {
    #[inline(always)]
    fn advance(&mut self, grid: &Grid) {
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

    /// Follows a level stretch a word at a time. It stays out of the word that holds `hit`.
    #[inline(always)]
    fn glide(&mut self, grid: &Grid, hit: Spot) {
        let mut next = self.spot.step(self.ahead);
        while self.ahead.abs() == 1 && next.word() != hit.word() {
            let path = !grid[next.word()] & grid[next.step(self.wall).word()];
            let length = match self.ahead {
                1 => (path >> next.bit()).trailing_ones(),
                _ => (path << (63 - next.bit())).leading_ones(),
            };
            if length == 0 {
                break;
            }
            next = next.step(length as isize * self.ahead);
        }
        self.spot = next.step(-self.ahead);
    }
}
