//! Boards that are known to break programs.

use gridfall_harness::{Grid, Point, Values};

use super::rule::HIGHEST;

/// The rows from the top, with the exponent of each tile. Between them, they catch every wrong
/// solver in five moves, or in ten.
const FOR_FIVE: &[&str] = &[
    "1",
    "12/21",
    "aa/aa",
    "341/013/000",
    "320/311/003",
    "413/012/044",
    "133/012/103",
    "111/212/313",
    "2100/3120/2000/3120",
    "3010/1011/1120/0211",
];
const FOR_TEN: &[&str] = &[
    "1",
    "12/21",
    "aa/aa",
    "101/020/212",
    "320/120/120",
    "2034/5142/3014/4103",
    "a810/3987/0089/1a71",
    "1345/180a/268a/668a",
    "6532/4319/6218/6111",
    "2423/4443/3122/3132",
    "1212/2321/3232/2311",
];

pub(super) fn cases(moves: usize) -> Vec<Values> {
    let small = if moves > 5 { FOR_TEN } else { FOR_FIVE };
    let grids = small
        .iter()
        .map(|picture| Grid::from_picture(picture, "0123456789a"));
    let largest: [fn(Point) -> u8; 4] = [
        // The largest answer, the largest jam, the longest slides, and a join in the last corner.
        |_| HIGHEST,
        |(x, y)| 1 + ((x + y) % 2) as u8,
        |(x, y)| u8::from(x % 19 == 0 && y % 19 == 0),
        |(x, y)| u8::from(x >= 18 && y == 0) * HIGHEST,
    ];
    let grids = grids.chain(largest.map(|tile| Grid::from_fn(20, 20, tile)));
    grids.map(Values::from).collect()
}
