use gridfall_harness::{Judge, Language, SWEA, SizeClass, Sizes, TimeLimit};

use super::Bricks;
use super::legality::FLOATING_BRICK;

/// SW Expert Academy 5656.
pub static BRICKS: Judge = Judge {
    name: "bricks",
    aliases: &["5656", "벽돌깨기", "벽돌 깨기"],
    puzzle: &Bricks,
    sizes: Sizes {
        width: 2..=12,
        height: 2..=15,
        moves: 1..=4,
        cases: 1..=50,
    },
    promises: &[FLOATING_BRICK],
    site: &SWEA,
    time: TimeLimit::Stated(3, &[(Language::Python, 15)]),
    memory_mb: 256,
    classes: &[
        SizeClass::new([2..=4, 2..=4, 1..=4], 1, 550),
        SizeClass::new([3..=7, 3..=7, 1..=3], 3, 1_400),
        SizeClass::new([2..=4, 9..=15, 1..=4], 2, 300),
        SizeClass::new([9..=12, 2..=5, 1..=2], 3, 400),
        SizeClass::new([7..=12, 8..=15, 1..=2], 3, 300),
        SizeClass::new([2..=12, 2..=15, 1..=4], 2, 46).costly(),
        SizeClass::new([12..=12, 15..=15, 3..=4], 1, 4).costly(),
    ],
    harder: None,
};
