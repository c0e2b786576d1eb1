//! The fast solver against the reference, in about two seconds. Mutation testing runs this alone.

mod saved;

use arbitrary::Unstructured;
use gridfall_harness::{Dice, Judge, Puzzle, bricks, mineral, verify};
use gridfall_solver::bricks::Solver;
use gridfall_solver::bricks::testing::Switches;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The harness shrinks the game itself, which does far better than shrinking its bytes.
fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), 8..32)
}

proptest! {
    #![proptest_config(config(1_500))]

    #[test]
    fn mineral_trials(bytes in bytes()) {
        mineral::trial(&mut Dice::new(Unstructured::new(&bytes)))?;
    }
}

proptest! {
    #![proptest_config(config(1_000))]

    #[test]
    fn bricks_trials(bytes in bytes()) {
        bricks::trial(&mut Dice::new(Unstructured::new(&bytes)))?;
    }
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn bricks_trials_on_every_back_end(bytes in bytes()) {
        let game = bricks::trial_game(&mut Dice::new(Unstructured::new(&bytes)));
        verify(&game, |game| bricks::every_oracle(game, &Switches::each()))?;
    }
}

#[test]
fn known_caves() {
    for game in Puzzle::known_cases(Judge::Mineral2) {
        verify(&game, mineral::every_oracle).unwrap();
    }
}

#[test]
fn known_walls() {
    for game in Puzzle::known_cases(Judge::Bricks) {
        verify(&game, |game| bricks::every_oracle(game, &Switches::each())).unwrap();
    }
}

#[test]
fn many_walls_on_two_threads_are_solved_as_each_is_alone() {
    let games: Vec<_> = (0..300)
        .map(|index| bricks::trial_game(&mut Dice::seeded(1, index)))
        .collect();
    let together = Solver::new().threads(2).solve_all(&games);
    assert_eq!(together.len(), games.len());
    for (game, solution) in games.iter().zip(together) {
        assert_eq!(solution, Solver::new().threads(1).solve(game), "on\n{game}");
    }
}
