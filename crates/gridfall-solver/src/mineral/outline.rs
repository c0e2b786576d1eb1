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

use super::grid::{Grid, Spot};
use super::trails::Trails;
use super::walker::{SIDES, Walker};
use crate::bits::ones;
use crate::switches::Switch;

/// The sides of a cell, anticlockwise from the right, as bits of [`Grid::neighbourhood`].
const SIDE_BITS: [usize; 4] = [5, 7, 3, 1];
/// The corner that follows each side.
const CORNER_BITS: [usize; 4] = [8, 6, 0, 2];

/// The steps of each walker in a round of a race. So many straight ones are rare on a jagged
/// outline, and a good sign of a long stretch.
const STEPS: usize = 5;
/// A longer glide would let the longer walk cost far more than the shorter.
const ROWS_PER_GLIDE: usize = 128;

/// For each 3x3 neighbourhood, the solid sides that are not joined to the next by their corner.
/// Each ends a group of sides that is joined without leaving the neighbourhood.
static GROUP_ENDS: [u8; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 4 * table.len() {
        let cells = index / 4;
        let side = index % 4;
        let joins_next = cells >> CORNER_BITS[side] & cells >> SIDE_BITS[(side + 1) % 4];
        table[cells] |= ((cells >> SIDE_BITS[side] & !joins_next & 1) << side) as u8;
        index += 1;
    }
    table
};

/// Whether the solid neighbours of the middle cell are joined within this [`Grid::neighbourhood`].
#[inline]
pub(super) fn joined_nearby(neighbourhood: usize) -> bool {
    let ends = GROUP_ENDS[neighbourhood];
    ends & ends.wrapping_sub(1) == 0
}

/// One cell of each cluster that lost its hold when `hit` was emptied. There are at most two: the
/// stick came through one of the four neighbours, and another held `hit` up.
///
/// `neighbourhood` is that of `hit`, and is not [`joined_nearby`].
#[inline(always)]
pub(super) fn cut_loose(
    grid: &Grid,
    hit: Spot,
    neighbourhood: usize,
    mut trails: Option<&mut Trails>,
) -> [Option<Spot>; 2] {
    let ends = GROUP_ENDS[neighbourhood].into();
    let mut walkers = ones(ends).map(|side| Walker::new(side, hit, side as isize));
    let mut slowest = walkers.next().expect("a hit that may cut has neighbours");
    // The turns of the walk from each side. Within a group it is one turn, on the spot.
    let mut walks = [Some(1); 4];
    for rival in walkers {
        let home;
        [home, slowest] = race(grid, hit, [slowest, rival], trails.as_deref_mut());
        walks[home.start] = Some(home.hand - home.start as isize);
    }
    walks[slowest.start] = None;

    // Anticlockwise turns add up to -4 round the outside of a cluster, and to +4 round the inside
    // of the frame, to which only the resting cluster is joined.
    let mut loose = [None; 2];
    let mut slots = loose.iter_mut();
    let mut report = |side: usize| {
        *slots.next().expect("at most two come loose") = Some(hit.step(SIDES[side]));
    };
    for side in ones(ends) {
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
#[inline(always)]
fn race(
    grid: &Grid,
    hit: Spot,
    [mut one, mut other]: [Walker; 2],
    mut trails: Option<&mut Trails>,
) -> [Walker; 2] {
    let (steps, rows) = match grid.switches.has(Switch::EagerGlides) {
        true => (1, 8),
        false => (STEPS, ROWS_PER_GLIDE),
    };
    let mut rounds = 0;
    loop {
        if let Some(trails) = &mut trails
            && trails.take_over(rounds)
        {
            return trails.race(grid, hit, [one, other]);
        }
        let origins = [one.spot, other.spot];
        for _ in 0..steps {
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
        if one.went_straight(origins[0], steps) {
            one.spot = one.glide(grid, hit, rows);
        }
        if other.went_straight(origins[1], steps) {
            other.spot = other.glide(grid, hit, rows);
        }
        rounds += 1;
    }
}
