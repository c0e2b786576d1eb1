//! The mixes of sizes on which the bricks solver is checked, legal or not.

use std::ops::RangeInclusive;

use gridfall_harness::{Case, Dice, Grid, Recipe, Sizes};

use crate::bricks::Bricks;

pub(super) fn small(dice: &mut Dice) -> Case {
    match dice.below(16) {
        0..=9 => sized([1..=5, 1..=6, 1..=4], dice),
        10..=12 => sized([2..=3, 3..=10, 2..=5], dice),
        // Around the size of the small layout.
        13 | 14 => sized([6..=18, 1..=4, 1..=2], dice),
        _ => sized([1..=3, 14..=18, 1..=12], dice),
    }
}

pub(super) fn deep(dice: &mut Dice) -> Case {
    match dice.below(28) {
        0..=4 => sized([2..=4, 4..=20, 4..=12], dice),
        5 => sized([1..=2, 1..=64, 5..=32], dice),
        6..=10 => sized([4..=9, 2..=7, 3..=6], dice),
        11..=13 => sized([8..=18, 2..=17, 2..=3], dice),
        14 | 15 => tiled(dice),
        16..=19 => divided(dice),
        _ => ragged(dice),
    }
}

pub(super) fn large(dice: &mut Dice) -> Case {
    match dice.below(10) {
        0..=2 => sized([4..=13, 2..=17, 1..=4], dice),
        3 | 4 => sized([14..=18, 2..=18, 1..=3], dice),
        5 => sized([2..=64, 2..=64, 1..=3], dice),
        6 | 7 => deep(dice),
        _ => tiled(dice),
    }
}

/// Mostly, beyond what a plain search can follow.
pub(super) fn any(dice: &mut Dice) -> Case {
    match dice.below(12) {
        0 => sized([8..=12, 8..=15, 7..=10], dice),
        1 | 2 => sized([12..=40, 1..=4, 3..=6], dice),
        3..=6 => sized([4..=10, 3..=12, 5..=8], dice),
        7 => deep(dice),
        8 => large(dice),
        _ => small(dice),
    }
}

fn sized([width, height, balls]: [RangeInclusive<usize>; 3], dice: &mut Dice) -> Case {
    let sizes = Sizes::boards(width, height).with_moves(balls);
    Recipe::beyond_promises(&Bricks, sizes).sample(dice).case
}

/// Columns of any heights and of low values. Blasts stay local, so that many lines are nearly as
/// good as the best, and the pruning rules have close calls to make.
fn ragged(dice: &mut Dice) -> Case {
    let mut wall = Grid::new(dice.between(3, 9), dice.between(3, 8));
    for x in 0..wall.width {
        for y in 0..dice.between(1, wall.height) {
            wall.set((x, y), dice.pick(&[1, 1, 1, 1, 2, 2, 2, 3]));
        }
    }
    Case::new(wall, vec![0; dice.between(3, 6)])
}

/// A lone bomb, a column of 1s, and a cluster of bombs. The wall then falls into two parts that
/// share that column, and a large bomb can reach it from behind a small one.
fn divided(dice: &mut Dice) -> Case {
    let mut wall = Grid::from_fn(5, dice.between(2, 4), |(x, _)| u8::from(x < 2));
    wall.set((0, 0), 2);
    for x in 2..wall.width {
        for y in 0..dice.between(1, wall.height) {
            wall.set((x, y), dice.pick(&[1, 1, 1, 2, 2, 4]));
        }
    }
    Case::new(wall, vec![0; dice.between(2, 3)])
}

/// One small pattern all over a wall that fills the compact layout, or all but. The same thing
/// then happens in several words at once, and at the top of every column.
fn tiled(dice: &mut Dice) -> Case {
    let (across, up) = (dice.pick(&[2, 4, 4, 8]), dice.between(2, 16));
    let tile = Grid::from_fn(across, up, |_| dice.pick(&[1, 1, 1, 1, 1, 2, 2, 2, 3, 5]));
    let (width, height) = (dice.pick(&[9, 13, 16]), dice.pick(&[3, 15, 16, 16]));
    let wall = Grid::from_fn(width, height, |(x, y)| tile.get((x % across, y % up)));
    Case::new(wall, vec![0; dice.between(1, 2)])
}
