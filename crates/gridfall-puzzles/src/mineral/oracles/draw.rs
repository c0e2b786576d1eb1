//! The mixes of sizes on which the mineral solver is checked, legal or not.

use std::ops::RangeInclusive;

use gridfall_harness::{Case, Dice, Grid, Recipe, Sizes};

use crate::mineral::{MINERAL, MINERAL2, Mineral};

pub(super) fn small(dice: &mut Dice) -> Case {
    match dice.below(16) {
        0..=9 => sized(2..=6, 2..=7, 4, dice),
        10..=14 => sized(1..=9, 1..=10, 6, dice),
        _ => astride(sized(2..=6, 2..=3, 2, dice), dice),
    }
}

/// Mostly across the edges of one and two words.
pub(super) fn wide(dice: &mut Dice) -> Case {
    match dice.below(16) {
        0..=3 => sized(4..=16, 4..=16, 12, dice),
        4 => legal(0, dice),
        5 => sized(1..=5, 30..=70, 6, dice),
        6..=8 => sized(60..=135, 1..=8, 6, dice),
        9..=11 => stretched(sized(3..=7, 3..=7, 4, dice), dice),
        _ => astride(sized(2..=10, 2..=9, 6, dice), dice),
    }
}

pub(super) fn large(dice: &mut Dice) -> Case {
    match dice.below(36) {
        0..=9 => sized(4..=20, 4..=20, 24, dice),
        10..=13 => legal(dice.below(3), dice),
        14 => legal(Recipe::LEVELS - 2, dice),
        15..=17 => sized(60..=135, 1..=12, 12, dice),
        18 => sized(120..=200, 1..=10, 8, dice),
        19 | 20 => sized(1..=8, 30..=140, 12, dice),
        21 => sized(30..=140, 30..=90, 30, dice),
        22..=27 => stretched(sized(3..=8, 3..=9, 6, dice), dice),
        _ => astride(sized(4..=12, 4..=12, 24, dice), dice),
    }
}

/// Now and then, beyond what the reference can follow.
pub(super) fn any(dice: &mut Dice) -> Case {
    match dice.below(40) {
        0 => sized(200..=400, 150..=300, 100, dice),
        1..=8 => small(dice),
        9..=16 => wide(dice),
        _ => large(dice),
    }
}

fn sized(
    width: RangeInclusive<usize>,
    height: RangeInclusive<usize>,
    throws: usize,
    dice: &mut Dice,
) -> Case {
    let sizes = Sizes::boards(width, height).with_moves(1..=throws);
    Recipe::beyond_promises(&Mineral, sizes).sample(dice).case
}

fn legal(level: usize, dice: &mut Dice) -> Case {
    let judge = dice.pick(&[&MINERAL, &MINERAL2]);
    Recipe::legal(judge).at_level(level).sample(dice).case
}

/// The game moved right, until the edge of a word runs through it.
fn astride(case: Case, dice: &mut Dice) -> Case {
    let Grid { width, height, .. } = case.grid;
    let left = 64 - dice.between(0, width);
    case.with_grid(case.grid.padded(left + width, height, (left, 0)))
}

/// The game with some columns repeated until they fill whole words. Cuts stay as common as in a
/// small cave, while outlines and pieces get long level stretches.
fn stretched(case: Case, dice: &mut Dice) -> Case {
    let mut sources = Vec::new();
    for column in 0..case.grid.width {
        let to_word_edge = 64 - sources.len() % 64;
        let copies = dice.pick(&[1, 1, 1, 1, 20, to_word_edge, 64, 130]);
        sources.extend(std::iter::repeat_n(column, copies));
    }
    let value = |(x, y): (usize, usize)| case.grid.get((sources[x], y));
    case.with_grid(Grid::from_fn(sources.len(), case.grid.height, value))
}
