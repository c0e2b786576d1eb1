//! All that is known of each puzzle besides its engines: one folder for each, and the list of them.
//!
//! **Internal to gridfall.** Anything here may change in any release.

pub mod blizzard;
pub mod bricks;
mod flags;
pub mod marbles;
pub mod mineral;
mod mistakes;
pub mod monomino;
pub mod puyo;
mod search;
pub mod shark;
mod survey;
pub mod tiles;

use gridfall_harness::{Judge, Oracle, Puzzle};

/// Every judge of every puzzle. The command, the tests and the playground all go by this list.
pub static JUDGES: &[&Judge] = &[
    mineral::Mineral::<false>::JUDGE,
    mineral::Mineral2::JUDGE,
    bricks::Bricks::JUDGE,
    puyo::Puyo::JUDGE,
    shark::Shark::JUDGE,
    tiles::Tiles::<false>::JUDGE,
    tiles::TilesHard::JUDGE,
    monomino::Monomino::<false>::JUDGE,
    monomino::MonominoHard::JUDGE,
    blizzard::Blizzard::JUDGE,
    marbles::Marbles::JUDGE,
];

/// The checks of each puzzle's fast solver. A puzzle's first is the plain comparison with the
/// reference.
pub static ORACLES: &[&[Oracle]] = &[
    mineral::ORACLES,
    bricks::ORACLES,
    puyo::ORACLES,
    shark::ORACLES,
    tiles::ORACLES,
    monomino::ORACLES,
    blizzard::ORACLES,
    marbles::ORACLES,
];

/// The judge with this name or alias.
pub fn judge(name: &str) -> Option<&'static Judge> {
    JUDGES.iter().copied().find(|judge| judge.answers_to(name))
}

/// The hardest judge of each family.
pub fn hardest_judges() -> impl Iterator<Item = &'static Judge> {
    let judges = JUDGES.iter().copied();
    judges.filter(|judge| judge.harder.is_none())
}
