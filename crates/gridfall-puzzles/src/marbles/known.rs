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
    let mut cases: Vec<Values> = Vec::new();
    for picture in PICTURES {
        let mut board = Grid::from_picture(picture, ALPHABET);
        for _ in 0..4 {
            for case in [board.clone().into(), board.mirrored().into()] {
                if !cases.contains(&case) {
                    cases.push(case);
                }
            }
            board = board.turned();
        }
    }
    cases
}
