//! What proptest and the fuzzer do with their bytes.

use gridfall_model::bricks::Game;
use gridfall_solver::bricks::testing::Switches;

use super::oracles::{compare, compare_balls, laws, switches_agree, threads_agree};
use super::{to_game, to_grid};
use crate::draft::Grid;
use crate::{Dice, Recipe, Sizes, Verdict, verify};

/// The most sequences times cells that the reference is given.
const REFERENCE_WORK: usize = 150_000;
/// The most sequences that are left to a solver with its main pruning switched off.
const UNPRUNED_SEQUENCES: usize = 20_000;

/// A game for the solver, legal or not.
pub fn trial_game(dice: &mut Dice) -> Game {
    if dice.chance(12) {
        return tiled(dice);
    }
    let (width, height, balls, for_reference) = match dice.below(16) {
        0..=3 => (1..=6, 1..=6, 0..=5, true),
        4..=6 => (4..=13, 2..=17, 1..=4, true),
        // Deep and narrow.
        7..=9 => (2..=4, 4..=20, 5..=12, true),
        10 => (1..=2, 1..=64, 5..=32, true),
        // Around the size of the small layout, and up to the largest.
        11 => (14..=18, 2..=18, 1..=3, true),
        12 => (2..=64, 2..=64, 1..=3, true),
        13 => (12..=40, 1..=4, 3..=6, false),
        _ => (4..=10, 3..=12, 5..=8, false),
    };
    let recipe = Recipe::unruly(Sizes::boards(width, height).with_moves(balls));
    let mut game: Game = recipe.sample(dice).game;
    while for_reference && !suits_reference(&game) {
        game = to_game(&to_grid(game.wall()), game.balls() - 1);
    }
    game
}

/// One small pattern all over a wall that fills the compact layout, or all but. The same thing
/// then happens in several words at once, and at the top of every column.
fn tiled(dice: &mut Dice) -> Game {
    let (across, up) = (dice.pick(&[2, 4, 4, 8]), dice.between(2, 16));
    let tile = Grid::from_fn(across, up, |_| dice.pick(&[1, 1, 1, 1, 1, 2, 2, 2, 3, 5]));
    let (width, height) = (dice.pick(&[9, 13, 16]), dice.pick(&[3, 15, 16, 16]));
    let wall = Grid::from_fn(width, height, |(x, y)| tile.get((x % across, y % up)));
    to_game(&wall, dice.between(1, 2))
}

fn sequences(game: &Game) -> usize {
    game.wall().width().saturating_pow(game.balls() as u32)
}

fn suits_reference(game: &Game) -> bool {
    // Each step has a cost of its own, whatever the size of the wall.
    let cells = game.wall().width() * game.wall().height() + 30;
    game.balls() <= 1 || sequences(game).saturating_mul(cells) <= REFERENCE_WORK
}

/// Every check that a game's size allows, with each of the switches.
pub fn every_oracle(game: &Game, all: &[Switches]) -> Verdict {
    let mut all = all.to_vec();
    for switches in &mut all {
        if sequences(game) > UNPRUNED_SEQUENCES {
            (switches.no_sleeping, switches.no_deferring) = (false, false);
        }
        compare_balls(game, *switches)?;
        if switches.two_threads {
            threads_agree(game, *switches)?;
        }
    }
    if suits_reference(game) {
        compare(game, &all)?;
    } else {
        switches_agree(game, &all)?;
    }
    laws(game)
}

/// Draws a game and two ways to solve it, one telling and one arbitrary, and checks the solver.
pub fn trial(dice: &mut Dice) -> Verdict {
    let arbitrary = Switches::from_bits(dice.between(0, u16::MAX.into()) as u16);
    let switches = [dice.pick(&Switches::each()), arbitrary];
    verify(&trial_game(dice), |game| every_oracle(game, &switches))
}
