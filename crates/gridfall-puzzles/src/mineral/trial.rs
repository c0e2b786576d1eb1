//! What proptest and the fuzzer do with their bytes.

use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Game};

use super::oracles::{compare, laws};
use crate::{Dice, Judge, Recipe, Sizes, Verdict, verify};

/// The reference looks at every cell after every throw. Past this many looks it is left out.
const REFERENCE_WORK: usize = 60_000;

/// A game for the solver, legal or not.
pub fn trial_game(dice: &mut Dice) -> Game {
    let unruly =
        |width, height, throws| Recipe::unruly(Sizes::boards(width, height).with_moves(0..=throws));
    let recipe = match dice.below(38) {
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
        31 => unruly(30..=140, 30..=90, 30),
        _ => return stretched(&unruly(3..=8, 3..=9, 6).sample(dice).game, dice),
    };
    recipe.sample(dice).game
}

/// The game with some columns repeated until they fill whole words. Cuts stay as common as in a
/// small cave, while outlines and pieces get long level stretches.
fn stretched(game: &Game, dice: &mut Dice) -> Game {
    let cave = game.cave();
    let mut sources = Vec::new();
    for column in 0..cave.width() {
        let to_word_edge = 64 - sources.len() % 64;
        let copies = dice.pick(&[1, 1, 1, 1, 20, to_word_edge, 64, 130]);
        sources.extend(std::iter::repeat_n(column, copies));
    }
    let source = |cell: Cell| Cell {
        column: sources[cell.column],
        ..cell
    };
    Cave::from_fn(sources.len(), cave.height(), |cell| {
        cave.has_mineral(source(cell))
    })
    .and_then(|cave| Game::new(cave, game.throws().map(|throw| throw.row)))
    .expect("the size is within the model's limits")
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
