//! The slower checks of the solver, and the checks of the harness itself.

mod generators;
mod legality;
mod shrinker;
mod strength;

use gridfall_harness::{Dice, Judge, Puzzle, Recipe};

/// Legal games of every shape, from small to the largest and round again.
fn legal_games<P: Puzzle>(judge: Judge, seed: u32) -> impl Iterator<Item = P> {
    (0..).map(move |index| {
        let recipe = Recipe::legal(judge).at_level(index as usize);
        recipe.sample(&mut Dice::seeded(seed, index)).game
    })
}
