use gridfall_harness::{BOJ, Judge, SizeClass, Sizes, TimeLimit};

use super::Shark;
use super::legality::COLOUR_ABOVE_M;

/// BOJ 21609, which gives no language extra time.
pub static SHARK: Judge = Judge {
    name: "shark",
    aliases: &["21609", "상어중학교", "상어 중학교"],
    puzzle: &Shark,
    sizes: Sizes {
        width: 1..=20,
        height: 1..=20,
        moves: 0..=0,
        cases: 1..=1,
    },
    promises: &[COLOUR_ABOVE_M],
    site: &BOJ,
    time: TimeLimit::Stated(1, &[]),
    memory_mb: 1024,
    classes: &[
        SizeClass::new([1..=4, 1..=4, 0..=0], 2, 700),
        SizeClass::new([4..=6, 4..=6, 0..=0], 3, 1_100),
        SizeClass::new([7..=10, 7..=10, 0..=0], 3, 700),
        SizeClass::new([11..=19, 11..=19, 0..=0], 3, 250),
        SizeClass::new([20..=20, 20..=20, 0..=0], 5, 200),
    ],
    harder: None,
};
