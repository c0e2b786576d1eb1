//! Boards that are known to break programs.

use gridfall_harness::{Grid, Point, Values};

use super::cells::{RAINBOW, colours_used, pictured};

/// Pictures of boards, between spaces.
const SMALL: &[&str] = &[
    // Hardly a game.
    "1 * # 11/11 **/** ##/## 12/21 1*/## **/#5 **#/##1/1#1",
    // Rainbows in several groups, or within one.
    "1*/#2 21/*1 1*/12 22/1* *1/1# 1*3/1#2/1#2",
    // Anchors.
    "*1#/2*#/1## ###/##*/*21 ##1/221/### #21/#*1/221 12#/***/2#1",
    "####/121#/2211/#### ####/####/*#*1/221# ####/#1##/#21#/1**2",
    // The order of the rules that break a tie.
    "12/12 ###/*2#/#11 ###/112/1#* ##*/##2/111 1*#/#2#/1*1",
    // Falls and turns.
    "1*#/#2#/111 ##1/122/#11",
];

/// Games of 160 rounds, the longest known; no game has more than 200. Black lines keep the pairs in
/// lanes, and a search has coloured them so that no two of one colour ever meet.
pub(super) const LONGEST: &[&str] = &[
    "4422#2244#2255#5522#/1133#3311#1144#1144#/5511#5544#2233#5522#/4422#2211#1144#1144#/\
     5533#5544#2255#5522#/4422#3311#1133#1144#/5533#5522#2244#5522#/4411#3344#1155#1144#/\
     5522#5522#2233#5522#/4433#3311#1155#1144#/5511#5544#2244#5522#/4422#3311#5533#1144#/\
     5533#5522#2244#5522#/4411#3344#5533#1144#/5522#5511#2244#5522#/4433#3322#1133#1133#/\
     5522#5511#5544#2244#/4411#3344#2233#5533#/5533#5522#1144#1144#/1122#2211#2255#3322#",
    "53131313131314134142/53131313131314134142/45242525424245252525/45242525424245252525/\
     ####################/53434232324243243434/53434232324243243434/42121515151515151515/\
     42121515151515151515/####################/45145415454141414134/45145415454141414134/\
     31232323232323232321/31232323232323232321/####################/14141414141414514125/\
     14141414141414514125/35252532325325323231/35252532325325323231/####################",
];

pub(super) fn cases() -> Vec<Values> {
    let small = SMALL.iter().flat_map(|pictures| pictures.split(' '));
    let mut boards: Vec<Grid> = small.chain([LONGEST[0]]).map(pictured).collect();
    boards.extend(largest());
    boards.sort_by_key(|board| board.width);
    let case = |board: Grid| {
        let colours = colours_used(&board);
        Values::from(board).with_number(colours)
    };
    boards.into_iter().map(case).collect()
}

fn largest() -> Vec<Grid> {
    const R: usize = RAINBOW as usize;
    let values: [fn(Point) -> usize; 8] = [
        // The highest score, with no rainbow and with the most; then rainbows alone.
        |_| 1,
        |point| if point == (10, 10) { 5 } else { R },
        |_| R,
        // No group, the most pairs, and the most groups: four round each rainbow.
        |(x, y)| 1 + (x + y) % 2,
        |(x, y)| 1 + (x / 2 + 2 * y) % 5,
        |(x, y)| [R, 1, 2, 3, 4][(x + 2 * y) % 5],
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
        .map(|value| Grid::from_fn(20, 20, |point| value(point) as u8))
        .into()
}
