use gridfall_harness::{BOJ, Judge, SizeClass, Sizes, TimeLimit};

use super::Tiles;
use super::legality::{NO_TILE, TILE_VALUE};

/// BOJ 12100, with five moves.
pub static TILES: Judge = Judge {
    name: "2048",
    aliases: &["12100", "2048-easy", "2048이지"],
    puzzle: &Tiles,
    sizes: sizes(5),
    promises: &[TILE_VALUE, NO_TILE],
    site: &BOJ,
    time: TimeLimit::WithAllowance(1),
    memory_mb: 512,
    classes: &[
        class((1, 2), 5, 1, 60),
        class((3, 3), 5, 4, 700),
        class((4, 5), 5, 8, 1_900),
        class((6, 8), 5, 3, 300),
        class((9, 19), 5, 2, 80).costly(),
        class((20, 20), 5, 1, 40).costly(),
    ],
    harder: Some(&TILES_HARD),
};

/// BOJ 12094, with ten.
pub static TILES_HARD: Judge = Judge {
    name: "2048-hard",
    aliases: &["12094", "2048하드"],
    sizes: sizes(10),
    classes: &[
        class((1, 2), 10, 1, 20),
        class((3, 3), 10, 3, 150),
        class((4, 4), 10, 6, 450),
        class((5, 7), 10, 6, 400),
        class((8, 19), 10, 1, 6).costly(),
        class((20, 20), 10, 1, 2).costly(),
    ],
    puzzle: &Tiles,
    promises: &[TILE_VALUE, NO_TILE],
    site: &BOJ,
    time: TimeLimit::WithAllowance(1),
    memory_mb: 512,
    harder: None,
};

/// The number of moves, which is not in the input.
pub(super) fn moves(judge: &Judge) -> usize {
    *judge.sizes.moves.end()
}

const fn sizes(moves: usize) -> Sizes {
    let boards = Sizes::boards(1..=20, 1..=20);
    boards.with_moves(moves..=moves).with_cases(1..=1)
}

const fn class((low, high): (usize, usize), moves: usize, share: u32, fixed: usize) -> SizeClass {
    SizeClass::new([low..=high, low..=high, moves..=moves], share, fixed)
}
