//! What must hold of the fast puyo solver. The reference can follow every field, so one oracle does.

use gridfall_harness::oracle::{Mismatch, Space, same, same_events};
use gridfall_harness::{Case, Oracle, Recipe};
use gridfall_reference::puyo as reference;
use gridfall_solver::puyo as solver;

use super::{PUYO, Puyo, rule, to_game};

pub(super) const ORACLES: &[Oracle] = &[Oracle {
    name: "puyo",
    puzzle: &Puyo,
    is_independent: true,
    draw: |dice| {
        let recipe = Recipe::beyond_promises(&Puyo, PUYO.sizes.clone());
        recipe.sample(dice).case
    },
    load: |_| 1.0,
    check: |case, _| compare(case),
    switch_sets: || 1,
    trials: 2_000,
    spaces: &[
        Space::grids(3, 3, 2),
        Space::grids(1, 12, 2).settled(),
        Space::grids(2, 7, 2).settled(),
        Space::grids(4, 4, 2).settled(),
        Space::grids(3, 4, 3).settled(),
        Space::grids(6, 3, 2).settled(),
    ],
}];

/// The solver equals the reference after each step, and so does the rule that steers the tests.
fn compare(case: &Case) -> Result<(), Mismatch> {
    let game = to_game(case);
    let mut naive = reference::Play::new(game.field());
    let mut fast = solver::Play::new(game.field());
    for number in 1.. {
        let (expected, actual) = (naive.step(), fast.step());
        let what = format_args!("step {number}");
        same(
            what,
            ("reference", &naive.field()),
            ("solver", &fast.field()),
        )?;
        same_events(what, &expected, &actual)?;
        if expected.is_none() {
            break;
        }
    }
    let (expected, plain) = (reference::solve(&game), rule::chain(&case.grid).len());
    same_events("the solution", &expected, &solver::solve(&game))?;
    let steps = ("reference", &expected.steps);
    same("the steps", steps, ("plain rule", &plain))
}
