//! Decides what a hit has cut loose, by walking along outlines.
//!
//! Each cluster next to the broken cell faces the open air along one closed outline. A walker
//! that leaves one neighbour and follows the outline comes back to the broken cell at a neighbour
//! in the same cluster. So the walks sort the neighbours into clusters, and the last walk need not
//! be finished: it must end where no other did.
//!
//! Walking in lockstep and leaving out the longest walk bounds the cost. A hit that cuts pays for
//! the shorter outline. A hit that cuts nothing pays for the rim of the hole that it opens, and
//! that hole is then gone, unless a fall closes it again: see [`Trails`].

use std::mem;

use super::grid::{Grid, RIGHT, Spot, UP};
use super::trails::Trails;
use super::walker::Walker;
use crate::switches::{Switch, Switches};

/// The sides of a cell, anticlockwise from the right, as bits of [`Grid::neighbourhood`].
const SIDES: [usize; 4] = [5, 7, 3, 1];
/// The corner that follows each side.
const CORNERS: [usize; 4] = [8, 6, 0, 2];

/// What each walker does in one round of a race.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    steps: usize,
    /// A longer glide would let the longer walk cost far more than the shorter.
    rows_per_glide: usize,
}

impl Pace {
    pub(super) fn new(switches: Switches) -> Pace {
        let (steps, rows_per_glide) = if switches.has(Switch::EagerGlides) {
            (1, 8)
        } else {
            (5, 128)
        };
        Pace {
            steps,
            rows_per_glide,
        }
    }
}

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

/// Whether the solid neighbours of the middle cell are joined within this [`Grid::neighbourhood`].
#[inline]
pub(super) fn joined_nearby(neighbourhood: usize) -> bool {
    JOINED_NEARBY[neighbourhood]
}

/// One cell of each cluster that lost its hold when `hit` was emptied. There are at most two: the
/// stick came through one of the four neighbours, and another held `hit` up.
pub(super) fn cut_loose(
    grid: &Grid,
    hit: Spot,
    pace: Pace,
    mut trails: Option<&mut Trails>,
) -> [Option<Spot>; 2] {
    let offsets = [RIGHT, UP, -RIGHT, -UP];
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
        [home, slowest] = race(grid, hit, [slowest, rival], pace, trails.as_deref_mut());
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
fn race(
    grid: &Grid,
    hit: Spot,
    [mut one, mut other]: [Walker; 2],
    pace: Pace,
    mut trails: Option<&mut Trails>,
) -> [Walker; 2] {
    let mut rounds = 0;
    loop {
        if let Some(trails) = &mut trails
            && trails.take_over(rounds)
        {
            return trails.race(grid, hit, [one, other]);
        }
        let origins = [one.spot, other.spot];
        for _ in 0..pace.steps {
            one.advance(grid);
            if one.spot == hit {
                return [one, other];
            }
            other.advance(grid);
            if other.spot == hit {
                return [other, one];
            }
        }
        // Most walks are jagged, and would only lose time by looking for a straight stretch.
        if one.went_straight(origins[0], pace.steps) {
            one.spot = one.glide(grid, hit, pace.rows_per_glide);
        }
        if other.went_straight(origins[1], pace.steps) {
            other.spot = other.glide(grid, hit, pace.rows_per_glide);
        }
        rounds += 1;
    }
}
