//! Boards that are known to break programs.

use gridfall_harness::{Case, Grid, Point};

use super::{BLACK, RAINBOW, highest_colour};

/// The rows from the top, with `#` for a black block and `*` for a rainbow.
#[rustfmt::skip]
const SMALL: &[&str] = &[
    // Hardly a game.
    "1", "*", "#", "11/11", "**/**", "##/##", "12/21", "1*/##", "**/#5", "**#/##1/1#1",
    // Rainbows in several groups, or within one.
    "1*/#2", "21/*1", "1*/12", "22/1*", "*1/1#", "1*3/1#2/1#2",
    // Anchors.
    "*1#/2*#/1##", "###/##*/*21", "##1/221/###", "#21/#*1/221", "12#/***/2#1",
    "####/121#/2211/####", "####/####/*#*1/221#", "####/#1##/#21#/1**2",
    // The order of the rules that break a tie.
    "12/12", "###/*2#/#11", "###/112/1#*", "##*/##2/111", "1*#/#2#/1*1",
    // Falls and turns.
    "1*#/#2#/111", "##1/122/#11",
];

pub(super) fn cases() -> Vec<Case> {
    let boards = SMALL.iter().map(|rows| pictured(rows)).chain(largest());
    let mut cases = Vec::from_iter(boards.map(|board| Case {
        setting: highest_colour(&board).max(1),
        ..Case::new(board, Vec::new())
    }));
    cases.sort_by_key(Case::area);
    cases
}

fn pictured(rows: &str) -> Grid {
    let rows = Vec::from_iter(rows.rsplit('/').map(str::as_bytes));
    Grid::from_fn(rows.len(), rows.len(), |(x, y)| match rows[y][x] {
        b'#' => BLACK,
        b'*' => RAINBOW,
        digit => digit - b'0',
    })
}

fn largest() -> Vec<Grid> {
    const R: usize = RAINBOW as usize;
    let values: [fn(Point) -> usize; 9] = [
        // The highest score, with no rainbow and with the most; then rainbows alone.
        |_| 1,
        |point| if point == (10, 10) { 5 } else { R },
        |_| R,
        // No group, the most pairs, and the most groups: four round each rainbow.
        |(x, y)| 1 + (x + y) % 2,
        |(x, y)| 1 + (x / 2 + 2 * y) % 5,
        |(x, y)| [R, 1, 2, 3, 4][(x + 2 * y) % 5],
        // 140 rounds.
        |(x, y)| if y % 3 == 2 { 0 } else { 1 + (x + y / 3) % 5 },
        // A tie between the end of one row and the start of the next.
        |point| match point {
            (0, 8 | 9) => 4,
            (19, 9 | 10) => 5,
            (x, y) => 1 + (x + 2 * y) % 3,
        },
        // The longest path within a group.
        |(x, y)| (y % 2 == 0 || x == y / 2 % 2 * 19).into(),
    ];
    values
        .map(|value| Grid::from_fn(20, 20, |it| value(it) as u8))
        .into()
}
