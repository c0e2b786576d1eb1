//! Boards that every search tries first.

use gridfall_harness::{Grid, Values};
use gridfall_model::marbles::ALPHABET;

/// Small boards, with `/` between their rows. Between them they show each listed
/// mistake. The last two take 10 tilts and 11.
const PICTURES: &[&str] = &[
    "#####/#ROB#/#####",
    "#####/#OBR#/#####",
    "####/#BR#/#O.#/####",
    "####/#B.#/#R##/#O.#/####",
    "#####/#...#/#ORB#/#####",
    "#####/#.O.#/#.#.#/#...#/##RB#/#####",
    "#######/##..#.#/##.O#B#/#...R.#/#######",
];

/// Each board in its eight orientations, since a mistake may be in one direction only.
pub(super) fn boards() -> Vec<Values> {
    let board = |picture| Grid::from_picture(picture, ALPHABET);
    let boards = PICTURES.iter().copied().map(board);
    boards
        .flat_map(Grid::orientations)
        .map(Values::from)
        .collect()
}
