use gridfall_harness::{BOJ, Judge, SizeClass, Sizes, TimeLimit};

use super::Mineral;
use super::legality::{LEDGE, LOOSE_AT_START, TWO_CLUSTERS};

/// BOJ 2933, which promises that no cluster catches on a ledge.
pub static MINERAL: Judge = Judge {
    name: "mineral",
    aliases: &["2933", "미네랄"],
    puzzle: &Mineral,
    sizes: SIZES,
    promises: &[LOOSE_AT_START, TWO_CLUSTERS, LEDGE],
    site: &BOJ,
    time: TimeLimit::WithAllowance(1),
    memory_mb: 128,
    classes: CLASSES,
    harder: Some(&MINERAL2),
};

/// BOJ 18500, which does not.
pub static MINERAL2: Judge = Judge {
    name: "mineral2",
    aliases: &["18500", "미네랄2", "미네랄 2"],
    puzzle: &Mineral,
    sizes: SIZES,
    promises: &[LOOSE_AT_START, TWO_CLUSTERS],
    site: &BOJ,
    time: TimeLimit::WithAllowance(1),
    memory_mb: 512,
    classes: CLASSES,
    harder: None,
};

const SIZES: Sizes = Sizes {
    width: 1..=100,
    height: 1..=100,
    moves: 1..=100,
    cases: 1..=1,
};

const CLASSES: &[SizeClass] = &[
    SizeClass::new([1..=5, 1..=6, 1..=6], 3, 450),
    SizeClass::new([3..=10, 4..=10, 1..=12], 7, 1_100),
    SizeClass::new([8..=24, 8..=24, 1..=30], 3, 300),
    SizeClass::new([1..=8, 11..=100, 1..=100], 1, 50),
    SizeClass::new([11..=100, 1..=8, 1..=100], 1, 50),
    SizeClass::new([25..=100, 25..=100, 1..=6], 1, 40),
    SizeClass::new([1..=100, 1..=100, 1..=100], 1, 7).costly(),
    SizeClass::new([100..=100, 100..=100, 1..=100], 1, 3).costly(),
];
