//! All that is known of each puzzle besides its engines: one folder for each, and the list of them.
//!
//! **Internal to gridfall.** Anything here may change in any release.

pub mod bricks;
pub mod mineral;
pub mod puyo;
pub mod shark;
pub mod tiles;

use gridfall_harness::Judge;

/// Every judge of every puzzle. The command, the tests and the playground all go by this list.
pub static JUDGES: &[&Judge] = &[
    &mineral::MINERAL,
    &mineral::MINERAL2,
    &bricks::BRICKS,
    &puyo::PUYO,
    &shark::SHARK,
    &tiles::TILES,
    &tiles::TILES_HARD,
];

/// The judge with this name or alias.
pub fn judge(name: &str) -> Option<&'static Judge> {
    let answers_to = |judge: &&Judge| judge.name == name || judge.aliases.contains(&name);
    JUDGES.iter().copied().find(answers_to)
}

/// One judge for each puzzle: the last in the list, which is its hardest.
pub fn hardest_judges() -> impl Iterator<Item = &'static Judge> {
    JUDGES
        .iter()
        .copied()
        .filter(|judge| judge.harder.is_none())
}
