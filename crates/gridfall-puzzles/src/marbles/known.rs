//! Boards that every search tries first.

use gridfall_harness::{Grid, Values};
use gridfall_model::marbles::{ALPHABET, WALL};

/// Small boards without their border, with a space between rows. Between them they show each listed
/// mistake. The last two take 10 tilts and 11.
const INSIDES: &[&str] = &[
    "ROB",
    "OBR",
    "BR O.",
    "B. R# O.",
    "... ORB",
    ".O. .#. ... #RB",
    "#..#. #.O#B ...R.",
];

/// Each board in its eight orientations, since a mistake may be in one direction only.
pub(super) fn boards() -> Vec<Values> {
    let boards = INSIDES.iter().copied().map(walled);
    let boards = boards.flat_map(Grid::orientations);
    boards.map(Values::from).collect()
}

fn walled(inside: &str) -> Grid {
    let value = |symbol| ALPHABET.find(symbol).map_or(WALL, |place| place as u8);
    let row = |text| format!("#{text}#").chars().map(value).collect();
    let mut rows: Vec<Vec<u8>> = inside.split(' ').map(row).collect();
    let wall = vec![WALL; rows[0].len()];
    rows.insert(0, wall.clone());
    rows.push(wall);
    Grid::from_rows(&rows)
}
