//! A replay as one self-contained page.

mod comparison;
mod data;
mod file;

use gridfall_model::{bricks, mineral};

pub use comparison::Mismatch;
pub use file::{PageFile, PageFileError};

use crate::{Replay, ReplayError};

const TEMPLATE: &str = include_str!("../../page/page.html");
const STYLE: &str = include_str!("../../page/page.css");
const MODULES: &str = concat!(
    include_str!("../../page/frames.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/player.js"),
);

/// The page of a replay, and beside it what a program printed, if that is given.
pub fn page(replay: &Replay, title: &str, mismatch: Option<Mismatch<'_>>) -> String {
    // Joined into one script, the modules have no need of their imports.
    let lines = MODULES.split_inclusive('\n');
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    // Only `<` can end a script element, and JSON has one only inside a string. The data goes in
    // last, so that nothing in it is taken for a slot of the template.
    let data = data::json(replay, title, mismatch).replace('<', r"\u003c");
    TEMPLATE
        .replace("/* style */", STYLE)
        .replace("/* script */", &script)
        .replace(r#""data goes here""#, &data)
}

/// The [`page`] of a mineral game.
pub fn mineral_page(
    game: &mineral::Game,
    title: &str,
    mismatch: Option<Mismatch<'_>>,
) -> Result<String, ReplayError> {
    Ok(page(&Replay::mineral(game)?, title, mismatch))
}

/// The [`page`] of a best play of a bricks game.
pub fn bricks_page(
    game: &bricks::Game,
    title: &str,
    mismatch: Option<Mismatch<'_>>,
) -> Result<String, ReplayError> {
    let columns = gridfall_solver::bricks::solve(game).columns;
    Ok(page(&Replay::bricks(game, &columns)?, title, mismatch))
}
