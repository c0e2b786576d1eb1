//! The mixes of sizes on which the mineral solver is checked, legal or not.

use std::ops::RangeInclusive;

use gridfall_harness::{Generator, Grid, Point, Puzzle, Rng, Values};

use crate::mineral::puzzle::{Mineral, Mineral2};

pub(super) fn small(rng: &mut Rng) -> Values {
    match rng.below(16) {
        0..=7 => sized(2..=6, 2..=7, 4, rng),
        // Long drops, at little cost.
        8 | 9 => sized(1..=2, 8..=20, 3, rng),
        10..=14 => sized(1..=9, 1..=10, 6, rng),
        _ => astride(sized(2..=6, 2..=3, 2, rng), rng),
    }
}

/// Mostly across the edges of one and two words.
pub(super) fn wide(rng: &mut Rng) -> Values {
    match rng.below(16) {
        0..=3 => sized(4..=16, 4..=16, 12, rng),
        4 => legal(0, rng),
        5 => sized(1..=5, 30..=70, 6, rng),
        6..=8 => sized(60..=135, 1..=8, 6, rng),
        9..=11 => stretched(sized(3..=7, 3..=7, 4, rng), rng),
        _ => astride(sized(2..=10, 2..=9, 6, rng), rng),
    }
}

pub(super) fn large(rng: &mut Rng) -> Values {
    match rng.below(36) {
        0..=9 => sized(4..=20, 4..=20, 24, rng),
        10..=13 => legal(rng.below(3), rng),
        14 => legal(Generator::LEVELS - 2, rng),
        15..=17 => sized(60..=135, 1..=12, 12, rng),
        18 => sized(120..=200, 1..=10, 8, rng),
        19 | 20 => sized(1..=8, 30..=140, 12, rng),
        21 => sized(30..=140, 30..=90, 30, rng),
        22..=27 => stretched(sized(3..=8, 3..=9, 6, rng), rng),
        _ => astride(sized(4..=12, 4..=12, 24, rng), rng),
    }
}

/// Now and then, beyond what the reference can follow.
pub(super) fn any(rng: &mut Rng) -> Values {
    match rng.below(40) {
        0 => sized(200..=400, 150..=300, 100, rng),
        1..=8 => small(rng),
        9..=16 => wide(rng),
        _ => large(rng),
    }
}

fn sized(
    width: RangeInclusive<usize>,
    height: RangeInclusive<usize>,
    throws: usize,
    rng: &mut Rng,
) -> Values {
    Mineral2::JUDGE.any_case([width, height, 1..=throws], rng)
}

fn legal(level: usize, rng: &mut Rng) -> Values {
    let judge = rng.pick(&[<Mineral>::JUDGE, Mineral2::JUDGE]);
    Generator::legal(judge).at_level(level).sample(rng).case
}

/// The game moved right, until the edge of a word runs through it.
fn astride(case: Values, rng: &mut Rng) -> Values {
    let cave = case.board();
    let left = 64 - rng.between(0, cave.width);
    case.with_board(cave.padded(left + cave.width, cave.height, (left, 0)))
}

/// The game with some columns repeated until they fill whole words. Cuts stay as common as in a
/// small cave, while outlines and pieces get long level stretches.
fn stretched(case: Values, rng: &mut Rng) -> Values {
    let cave = case.board();
    let mut sources = Vec::new();
    for column in 0..cave.width {
        let to_word_edge = 64 - sources.len() % 64;
        let copies = rng.pick(&[1, 1, 1, 1, 20, to_word_edge, 64, 130]);
        sources.extend(std::iter::repeat_n(column, copies));
    }
    let value = |(x, y): Point| cave.get((sources[x], y));
    case.with_board(Grid::from_fn(sources.len(), cave.height, value))
}
