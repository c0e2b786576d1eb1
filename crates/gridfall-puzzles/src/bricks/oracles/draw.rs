//! The mixes of sizes on which the bricks solver is checked, legal or not.

use std::ops::RangeInclusive;

use gridfall_harness::{Grid, Puzzle, Rng, Values};

use crate::bricks::puzzle::Bricks;

pub(super) fn small(rng: &mut Rng) -> Values {
    match rng.below(16) {
        0..=9 => sized([1..=5, 1..=6, 1..=4], rng),
        10..=12 => sized([2..=3, 3..=10, 2..=5], rng),
        // Around the size of the small layout.
        13 | 14 => sized([6..=18, 1..=4, 1..=2], rng),
        _ => sized([1..=3, 14..=18, 1..=12], rng),
    }
}

pub(super) fn deep(rng: &mut Rng) -> Values {
    match rng.below(28) {
        0..=4 => sized([2..=4, 4..=20, 4..=12], rng),
        5 => sized([1..=2, 1..=64, 5..=32], rng),
        6..=10 => sized([4..=9, 2..=7, 3..=6], rng),
        11..=13 => sized([8..=18, 2..=17, 2..=3], rng),
        14 | 15 => tiled(rng),
        16..=19 => divided(rng),
        _ => ragged(rng),
    }
}

pub(super) fn large(rng: &mut Rng) -> Values {
    match rng.below(10) {
        0..=2 => sized([4..=13, 2..=17, 1..=4], rng),
        3 | 4 => sized([14..=18, 2..=18, 1..=3], rng),
        5 => sized([2..=64, 2..=64, 1..=3], rng),
        6 | 7 => deep(rng),
        _ => tiled(rng),
    }
}

/// Mostly, beyond what a plain search can follow.
pub(super) fn any(rng: &mut Rng) -> Values {
    match rng.below(12) {
        0 => sized([8..=12, 8..=15, 7..=10], rng),
        1 | 2 => sized([12..=40, 1..=4, 3..=6], rng),
        3..=6 => sized([4..=10, 3..=12, 5..=8], rng),
        7 => deep(rng),
        8 => large(rng),
        _ => small(rng),
    }
}

fn sized(sizes: [RangeInclusive<usize>; 3], rng: &mut Rng) -> Values {
    Bricks::JUDGE.any_case(sizes, rng)
}

/// Columns of any heights and of low values. Blasts stay local, so that many lines are nearly as
/// good as the best, and the pruning rules have close calls to make.
fn ragged(rng: &mut Rng) -> Values {
    let mut wall = Grid::new(rng.between(3, 9), rng.between(3, 8));
    for x in 0..wall.width {
        for y in 0..rng.between(1, wall.height) {
            wall.set((x, y), rng.pick(&[1, 1, 1, 1, 2, 2, 2, 3]));
        }
    }
    Values::from(wall).with_count(rng.between(3, 6))
}

/// A lone bomb, a column of 1s, and a cluster of bombs. The wall then falls into two parts that
/// share that column, and a large bomb can reach it from behind a small one.
fn divided(rng: &mut Rng) -> Values {
    let mut wall = Grid::from_fn(5, rng.between(2, 4), |(x, _)| u8::from(x < 2));
    wall.set((0, 0), 2);
    for x in 2..wall.width {
        for y in 0..rng.between(1, wall.height) {
            wall.set((x, y), rng.pick(&[1, 1, 1, 2, 2, 4]));
        }
    }
    if rng.chance(50) {
        wall.set((2, 0), 2);
        wall.set((4, 0), 4);
    }
    Values::from(wall).with_count(rng.between(2, 3))
}

/// One small pattern all over a wall that fills the compact layout, or all but. The same thing
/// then happens in several words at once, and at the top of every column.
fn tiled(rng: &mut Rng) -> Values {
    let across = rng.pick(&[2, 4, 4, 8]);
    let up = rng.between(2, 16);
    let tile = Grid::from_fn(across, up, |_| rng.pick(&[1, 1, 1, 1, 1, 2, 2, 2, 3, 5]));
    let width = rng.pick(&[9, 13, 16]);
    let height = rng.pick(&[3, 15, 16, 16]);
    let wall = Grid::from_fn(width, height, |(x, y)| tile.get((x % across, y % up)));
    Values::from(wall).with_count(rng.between(1, 2))
}
