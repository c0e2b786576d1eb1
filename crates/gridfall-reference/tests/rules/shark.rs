use gridfall_reference::Cell;
use gridfall_reference::shark::{Board, Fall, Play};

use crate::at;

const X: i8 = -1;

fn play(rows: [[i8; 3]; 3]) -> Play {
    Play::new(&Board::from_rows(&rows).unwrap())
}

fn chosen_colour(rows: [[i8; 3]; 3]) -> u8 {
    let turn = play(rows).round().unwrap();
    turn.groups[turn.chosen].colour
}

#[test]
fn a_rainbow_serves_every_colour_and_is_never_an_anchor() {
    let turn = play([[X, 0, 2], [1, 1, X], [3, X, 0]]).round().unwrap();
    let groups = turn.groups.into_iter();
    let groups: Vec<_> = groups
        .map(|group| (group.colour, group.cells, group.rainbows, group.anchor))
        .collect();
    let ones = (1, vec![at(1, 0), at(1, 1), at(2, 1)], 1, at(1, 0));
    let twos = (2, vec![at(2, 1), at(2, 2)], 1, at(2, 2));
    assert_eq!((groups, turn.chosen, turn.score), (vec![ones, twos], 0, 9));
}

#[test]
fn each_tie_break_outweighs_the_next() {
    assert_eq!(chosen_colour([[1, 1, 1], [X, X, X], [X, 0, 2]]), 1);
    assert_eq!(chosen_colour([[1, 0, X], [X, X, X], [X, 2, 2]]), 1);
    assert_eq!(chosen_colour([[X, 2, 2], [X, X, X], [1, 1, X]]), 1);
    assert_eq!(chosen_colour([[2, X, 1], [2, X, 1], [X, X, X]]), 1);
    // The anchor is the topmost block, however low the group reaches.
    assert_eq!(chosen_colour([[2, X, X], [2, 1, 1], [2, X, 1]]), 1);
}

#[test]
fn blocks_fall_on_black_ones_before_and_after_the_rotation() {
    let mut play = play([[2, 3, X], [1, 1, 1], [4, X, 1]]);
    let turn = play.round().unwrap();
    let falls = |falls: &[Fall]| -> Vec<(Cell, usize)> {
        falls
            .iter()
            .map(|fall| (fall.cell, fall.distance))
            .collect()
    };
    assert_eq!(
        falls(&turn.falls_before_rotation),
        [(at(2, 0), 1), (at(2, 1), 1)]
    );
    assert_eq!(play.board().to_string(), "-1 . .\n. 3 -1\n. 2 4\n");
    assert_eq!(turn.falls_after_rotation, []);

    let mut play = self::play([[1, 1, 0], [1, X, X], [1, 2, 3]]);
    let turn = play.round().unwrap();
    assert_eq!(
        falls(&turn.falls_after_rotation),
        [(at(1, 2), 1), (at(2, 2), 1)]
    );
    assert_eq!(play.board().to_string(), ". -1 .\n. -1 3\n. . 2\n");
}

#[test]
fn rainbows_alone_are_no_group_and_then_nothing_moves() {
    let mut play = play([[0, 0, X], [0, X, 1], [X, 2, 3]]);
    let before = play.board();
    assert_eq!((play.round(), play.board()), (None, before));
}
