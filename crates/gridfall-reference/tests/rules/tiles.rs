use gridfall_model::limits::MAX_TILE_SUM;
use gridfall_reference::tiles::Direction::{Down, Left, Right, Up};
use gridfall_reference::tiles::{Board, Game, Play, Solution, solve};

use crate::at;

fn board<const N: usize>(rows: [[u64; N]; N]) -> Board {
    Board::from_rows(&rows).unwrap()
}

fn best<const N: usize>(rows: [[u64; N]; N], moves: usize) -> Solution {
    solve(&Game::new(board(rows), moves).unwrap())
}

#[test]
fn pairs_are_taken_from_the_wall_and_join_once() {
    let start = board([[2, 2, 2], [2, 2, 4], [2, 0, 2]]);
    for (direction, rows) in [
        (Left, [[4, 2, 0], [4, 4, 0], [4, 0, 0]]),
        (Right, [[0, 2, 4], [0, 4, 4], [0, 0, 4]]),
        (Up, [[4, 4, 2], [2, 0, 4], [0, 0, 2]]),
        (Down, [[0, 0, 2], [2, 0, 4], [4, 4, 2]]),
    ] {
        let mut play = Play::new(&start);
        play.slide(direction);
        assert_eq!(play.board(), board(rows), "{direction:?}");
    }
}

#[test]
fn a_turn_lists_the_tiles_that_moved_and_the_joins_in_order() {
    let turn = Play::new(&board([[8, 8, 0], [0, 0, 4], [2, 2, 2]])).slide(Right);
    let slides = turn
        .slides
        .iter()
        .map(|slide| (slide.from, slide.to, slide.value));
    assert_eq!(
        slides.collect::<Vec<_>>(),
        [
            (at(0, 0), at(0, 1), 2),
            (at(0, 1), at(0, 2), 2),
            (at(2, 0), at(2, 2), 8),
            (at(2, 1), at(2, 2), 8),
        ]
    );
    let joins: Vec<_> = turn
        .joins
        .iter()
        .map(|join| (join.cell, join.value))
        .collect();
    assert_eq!(joins, [(at(0, 2), 4), (at(2, 2), 16)]);
    assert_eq!(turn.largest, 16);
}

#[test]
fn a_best_line_is_no_longer_than_it_needs_to_be() {
    let rows = [[0, 4], [2, 2]];
    assert_eq!([0, 1, 2].map(|moves| best(rows, moves).largest), [4, 4, 8]);
    assert_eq!(best(rows, 5).moves, [Left, Up]);
    assert_eq!(best([[2, 4], [4, 2]], 5), Solution::new(4, vec![], true));
    assert_eq!(best([[0]], 5), Solution::new(0, vec![], true));
}

#[test]
fn the_largest_tiles_join_into_a_board() {
    let mut play = Play::new(&board([[MAX_TILE_SUM / 2; 2], [0, 0]]));
    play.slide(Left);
    assert_eq!(play.board().largest(), MAX_TILE_SUM);
}
