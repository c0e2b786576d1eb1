//! Shark boards, built and read.

use gridfall_model::Cell;
use gridfall_model::ReadErrorKind::*;
use gridfall_model::limits::MAX_COLOURS;
use gridfall_model::shark::{Block, Board, Game, read};

use crate::check::{hints, lost_and_doubled_lines, refuses, untidy_forms};

const CLEAN: &str = "3 5\n-1 0 1\n2 12 -1\n0 5 3\n";

#[test]
fn clean_text_is_read_from_the_top_and_printed_back_even_with_a_colour_above_m() {
    let game = read(CLEAN.as_bytes()).unwrap().value;
    let board = Board::from_rows(&[[-1, 0, 1], [2, 12, -1], [0, 5, 3]]).unwrap();
    assert_eq!(board.block(Cell { row: 2, column: 0 }), Some(Block::Black));
    assert_eq!(game, Game::new(board, 5).unwrap());
    assert_eq!(game.to_string(), CLEAN);
    untidy_forms(read, CLEAN);
}

#[test]
fn a_grid_puts_the_judges_blocks_first() {
    let mut board = Board::from_rows(&[[-1, 1, 5], [0, 6, 99], [1, 1, 1]]).unwrap();
    board.set(Cell { row: 0, column: 2 }, None).unwrap();
    assert_eq!(board.grid().rows(), [[0, 1, 5], [6, 7, 100], [1, 1, 255]]);
    assert_eq!(
        board.block(Cell { row: 1, column: 1 }),
        Some(Block::Colour(6))
    );
    assert_eq!(board.block(Cell { row: 3, column: 0 }), None);
    assert_eq!(board.to_string(), "-1 1 5\n0 6 99\n1 1 .\n");
}

#[test]
fn every_minus_makes_a_black_block() {
    for minus in ["−".as_bytes(), "–".as_bytes(), "－".as_bytes()] {
        let game = read(&[b"1 1\n", minus, b"1"].concat()).unwrap().value;
        assert_eq!(game.to_string(), "1 1\n-1\n");
    }
}

#[test]
fn damage_is_refused_where_it_is() {
    lost_and_doubled_lines(read, CLEAN);
    refuses(read, "2\n1 1\n1 1\n", NumberCount, (1, 2));
    refuses(read, "2 1\n1 1 1\n1\n", RowLength, (2, 5));
    for block in ["-2", "-0", "-01", "-11", "--1", "- 1", "1-1", ".", "x1"] {
        refuses(read, format!("2 1\n1 1\n1 {block}"), UnknownCell, (3, 3));
    }
    assert_eq!(read(b"1 1\n-2").unwrap_err().hint(), None);
}

#[test]
fn hints_name_the_cause() {
    hints(read, "-1 0 1\n1 1 1\n1 1 1\n", "no line of sizes");
    hints(
        read,
        "2 3\n1 1 1\n1 1 1\n1 1 1\n",
        "has 3 rows of 3, but should have 2 rows of 2",
    );
    hints(read, "2 1\n-10\n11\n", "put a space");
}

#[test]
fn each_limit_is_taken_and_one_past_it_is_not() {
    let board = Board::from_fn(64, |_| Some(Block::Colour(99))).unwrap();
    assert!(Game::new(board.clone(), MAX_COLOURS + 1).is_err());
    let largest = Game::new(board, MAX_COLOURS).unwrap();
    assert_eq!(read(largest.to_string().as_bytes()).unwrap().value, largest);
    refuses(read, "65 1", PastLimit, (1, 1));
    refuses(read, "1 100", PastLimit, (1, 3));
    refuses(read, "1 1\n100", PastLimit, (2, 1));
}

#[test]
fn a_game_starts_full_of_blocks() {
    assert!(Game::new(Board::new(1).unwrap(), 1).is_err());
    assert!(Board::from_rows(&[[-2]]).is_err() && Board::from_rows(&[[100]]).is_err());
    assert!(Board::from_fn(1, |_| Some(Block::Colour(0))).is_err());
}
