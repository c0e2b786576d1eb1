//! What proptest and the fuzzer do with their bytes.

use gridfall_model::mineral::Game;

use super::oracles::{compare, laws};
use crate::{Dice, Judge, Recipe, Sizes, Verdict, verify};

/// The reference looks at every cell after every throw. Past this many looks it is left out.
const REFERENCE_WORK: usize = 60_000;

/// A game for the solver, legal or not.
pub fn trial_game(dice: &mut Dice) -> Game {
    let unruly =
        |width, height, throws| Recipe::unruly(Sizes::boards(width, height).with_moves(0..=throws));
    let recipe = match dice.below(32) {
        0..=9 => unruly(1..=8, 1..=10, 8),
        10..=19 => unruly(4..=20, 4..=20, 24),
        20..=23 => {
            Recipe::legal(dice.pick(&[Judge::Mineral, Judge::Mineral2])).at_level(dice.below(3))
        }
        24 => Recipe::legal(Judge::Mineral2),
        // Across the edges of one, two and three words.
        25..=27 => unruly(60..=135, 1..=12, 12),
        28 => unruly(120..=200, 1..=10, 8),
        29 | 30 => unruly(1..=8, 30..=140, 12),
        _ => unruly(30..=140, 30..=90, 30),
    };
    recipe.sample(dice).game
}

/// Every check that a game's size allows.
pub fn every_oracle(game: &Game) -> Verdict {
    if game.cave().width() * game.cave().height() * game.throws().len() <= REFERENCE_WORK {
        compare(game)?;
    }
    laws(game)
}

/// Draws a game, and checks the solver on it.
pub fn trial(dice: &mut Dice) -> Verdict {
    verify(&trial_game(dice), every_oracle)
}
