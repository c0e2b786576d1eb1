use gridfall_model::mineral::{Game, Solution};

use crate::switches::Switch::{self, *};

/// The switches that tests draw. Any subset is a way to solve a game. The solver reads a few more,
/// which only turn a shortcut off for the benchmark.
pub const SWITCHES: &[Switch] = &[
    EagerGlides,
    EagerTrails,
    EagerMemory,
    ShortMemory,
    NoSliding,
];

/// The subsets that are worth trying on every game, with the users' own first.
pub const SETS: &[&[Switch]] = &[
    &[],
    &[EagerTrails],
    &[EagerMemory, EagerGlides, NoSliding],
    &[EagerMemory, ShortMemory],
    &[EagerMemory, EagerGlides, EagerTrails],
];

/// Plays every throw of a game, as the switches say.
pub fn solve(game: &Game, switches: &[Switch]) -> Solution {
    super::solve_with(game, switches, &mut |_| {})
}
