use gridfall_harness::{BOJ, Judge, SizeClass, Sizes, TimeLimit};

use super::Puyo;
use super::legality::FLOATING_PUYO;

/// BOJ 11559.
pub static PUYO: Judge = Judge {
    name: "puyo",
    aliases: &["11559", "뿌요뿌요", "뿌요 뿌요", "뿌요"],
    puzzle: &Puyo,
    sizes: Sizes {
        width: 6..=6,
        height: 12..=12,
        moves: 0..=0,
        cases: 1..=1,
    },
    promises: &[FLOATING_PUYO],
    site: &BOJ,
    time: TimeLimit::WithAllowance(1),
    memory_mb: 256,
    classes: &[SizeClass::new([6..=6, 12..=12, 0..=0], 1, 3_000)],
    harder: None,
};
