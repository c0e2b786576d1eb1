//! Games that the quick trials leave out: the judges' largest, and beyond the reference.

use gridfall_harness::{Dice, Judge, Puzzle, Recipe, Sizes, Verdict, bricks, mineral, verify};
use gridfall_solver::bricks::testing::Switches;

fn verify_some<P: Puzzle>(recipe: &Recipe, count: u32, oracle: impl Fn(&P) -> Verdict) {
    for index in 0..count {
        verify(&recipe.sample(&mut Dice::seeded(1, index)).game, &oracle).unwrap();
    }
}

fn largest(judge: Judge) -> Recipe {
    Recipe::legal(judge).at_level(Recipe::LEVELS - 1)
}

#[test]
fn the_judges_largest_caves_equal_the_reference() {
    verify_some(&largest(Judge::Mineral2), 60, mineral::oracles::compare);
}

#[test]
fn the_judges_largest_walls_equal_the_reference() {
    verify_some(&largest(Judge::Bricks), 40, |game| {
        bricks::oracles::compare(game, &Switches::each())
    });
}

#[test]
fn caves_beyond_the_reference_keep_the_laws() {
    let sizes = Sizes::boards(200..=400, 150..=300).with_moves(20..=100);
    verify_some(&Recipe::unruly(sizes), 10, mineral::oracles::laws);
}

#[test]
fn searches_beyond_the_reference_keep_the_laws() {
    let sizes = Sizes::boards(8..=12, 8..=15).with_moves(7..=10);
    verify_some(&Recipe::unruly(sizes), 30, |game| {
        bricks::oracles::threads_agree(game, Switches::default())?;
        bricks::oracles::laws(game)
    });
}
