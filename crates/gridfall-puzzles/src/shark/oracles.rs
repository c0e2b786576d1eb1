//! What must hold of the fast shark solver.

use std::ops::RangeInclusive;

use gridfall_harness::oracle::{Mismatch, Space, same, same_events};
use gridfall_harness::{Case, Dice, Oracle, Puzzle, Recipe, Sizes};
use gridfall_reference::shark as reference;
use gridfall_solver::shark as solver;

use super::{RAINBOW, SHARK, Shark, rule, to_game};

const PLAIN: Oracle = Oracle {
    name: "shark",
    puzzle: &Shark,
    is_independent: true,
    draw: |dice| sized(1..=7, dice),
    load: |case| case.grid.width as f64 / 7.0,
    check: |case, _| compare(case),
    switch_sets: || 1,
    trials: 2_000,
    spaces: &[
        Space::grids(2, 2, RAINBOW),
        Space::grids(3, 3, 2),
        Space::grids(3, 3, RAINBOW),
        Space::grids(4, 4, 2),
    ],
};

pub(super) const ORACLES: &[Oracle] = &[
    PLAIN,
    Oracle {
        name: "shark_large",
        // The solver turns a board inside a square whose side is a power of two.
        draw: |dice| match dice.below(16) {
            0 => sized(31..=33, dice),
            1 => sized(21..=64, dice),
            _ => sized(8..=20, dice),
        },
        // Any board of 33 rows, or one of 64 that is mostly black or of one colour.
        load: |case| Shark.effort(case, &SHARK),
        trials: 100,
        spaces: &[],
        ..PLAIN
    },
];

fn sized(sides: RangeInclusive<usize>, dice: &mut Dice) -> Case {
    let sizes = Sizes::boards(sides.clone(), sides).with_moves(0..=0);
    Recipe::beyond_promises(&Shark, sizes).sample(dice).case
}

/// The solver equals the reference after each round, and so does the rule that steers the tests.
fn compare(case: &Case) -> Result<(), Mismatch> {
    let (game, mut score) = (to_game(case), 0);
    let mut naive = reference::Play::new(game.board());
    let mut fast = solver::Play::new(game.board());
    for number in 1.. {
        let (expected, actual) = (naive.round(), fast.round());
        let what = format_args!("round {number}");
        same(
            what,
            ("reference", &naive.board()),
            ("solver", &fast.board()),
        )?;
        same_events(what, &expected, &actual)?;
        let Some(turn) = expected else { break };
        score += turn.score;
    }
    let (expected, plain) = (
        ("reference", &score),
        rule::score(&rule::rounds(&case.grid)),
    );
    same(
        "the score",
        expected,
        ("solver", &solver::solve(&game).score),
    )?;
    same("the score", expected, ("plain rule", &plain))
}
