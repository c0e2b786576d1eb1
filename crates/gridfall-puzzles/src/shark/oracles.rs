//! What must hold of the fast shark solver.

use std::ops::RangeInclusive;

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode, same_in_engines, same_turns};
use gridfall_harness::{Oracle, Puzzle, Rng, Values, game_of};
use gridfall_reference::shark as reference;
use gridfall_solver::shark as solver;

use super::cells::RAINBOW;
use super::puzzle::Shark;

/// Comparisons with the reference, on small boards and on large ones.
pub const ORACLES: &[Oracle] = &[
    Oracle {
        draw: |rng| sized(1..=7, rng),
        load: |case| case.board().width as f64 / 7.0,
        kept_load: 4.0 / 7.0,
        check: compare,
        spaces: &[
            Space::grids(2, 2, RAINBOW),
            Space::grids(3, 3, 2),
            Space::grids(3, 3, RAINBOW),
            Space::grids(4, 4, 2),
        ],
        ..Oracle::of::<Shark>("shark")
    },
    // It can check any board of 33 rows, or one of 64 that is mostly black or of one colour.
    Oracle {
        // The solver turns a board inside a square whose side is a power of two.
        draw: |rng| match rng.below(16) {
            0 => sized(31..=33, rng),
            1 => sized(21..=64, rng),
            _ => sized(8..=20, rng),
        },
        check: compare,
        trials: 100,
        ..Oracle::of::<Shark>("shark_large")
    },
];

fn sized(sides: RangeInclusive<usize>, rng: &mut Rng) -> Values {
    Shark::JUDGE.any_case([sides.clone(), sides, 0..=0], rng)
}

/// The solver equals the reference after each round, and in the score.
fn compare(case: &Values, _: SwitchCode) -> Result<(), Mismatch> {
    let game = game_of::<Shark>(case);
    let mut naive = reference::Play::new(game.board());
    let mut fast = solver::Play::new(game.board());
    let turns = same_turns(
        || (naive.round(), naive.board()),
        || (fast.round(), fast.board()),
    )?;
    let score = turns.iter().map(|turn| turn.score).sum();
    same_in_engines("the score", score, solver::solve(&game).score)
}
