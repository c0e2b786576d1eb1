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

/// Every best line of these is at some point two doublings behind another line. Drawn boards never
/// are, so a long search found them. Whether a program cuts such a line depends on which move it
/// tries first, so they are given in every orientation.
const COMEBACK_IN_FIVE: &str = "47021/30077/02712/00277/37723";
const COMEBACK_IN_TEN: &str = "77772/44110/47077/41241/01127";

pub(super) fn cases(moves: usize) -> Vec<Values> {
    let (small, comeback) = match moves {
        ..=5 => (FOR_FIVE, COMEBACK_IN_FIVE),
        _ => (FOR_TEN, COMEBACK_IN_TEN),
    };
    let board = |picture| Grid::from_picture(picture, "0123456789a");
    let grids = small.iter().copied().map(board);
    let grids = grids.chain(board(comeback).orientations());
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
