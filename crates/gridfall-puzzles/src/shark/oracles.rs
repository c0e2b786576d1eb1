//! What must hold of the fast shark solver.

use std::ops::RangeInclusive;

use gridfall_harness::oracle::{Mismatch, Space, SwitchCode, same_events, same_in_engines};
use gridfall_harness::{Generator, Oracle, Puzzle, Rng, Sizes, Values, game_of};
use gridfall_reference::shark as reference;
use gridfall_solver::shark as solver;

use super::cells::RAINBOW;
use super::puzzle::Shark;

/// Comparisons with the reference, on small boards and on large ones.
pub const ORACLES: &[Oracle] = &[
    Oracle {
        draw: |rng| sized(1..=7, rng),
        load: |case| case.board().width as f64 / 7.0,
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
    let sizes = Sizes::boards(sides.clone(), sides).with_moves(0..=0);
    Generator::beyond_promises(Shark::JUDGE, sizes)
        .sample(rng)
        .case
}

/// The solver equals the reference after each round, and in the score.
fn compare(case: &Values, _: SwitchCode) -> Result<(), Mismatch> {
    let game = game_of::<Shark>(case);
    let mut naive = reference::Play::new(game.board());
    let mut fast = solver::Play::new(game.board());
    let mut score = 0;
    for number in 1.. {
        let expected = naive.round();
        let actual = fast.round();
        let what = format_args!("round {number}");
        same_in_engines(what, &naive.board(), &fast.board())?;
        same_events(what, &expected, &actual)?;
        let Some(turn) = expected else { break };
        score += turn.score;
    }
    same_in_engines("the score", &score, &solver::solve(&game).score)
}
