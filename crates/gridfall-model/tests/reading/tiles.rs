//! 2048 boards, built and read.

use gridfall_model::Cell;
use gridfall_model::ReadErrorKind::*;
use gridfall_model::limits::{MAX_MOVES, MAX_TILE_SUM};
use gridfall_model::tiles::{Board, Game, read};

use crate::check::{hints, lost_and_doubled_lines, refuses, untidy_forms};

const CLEAN: &str = "3\n2 0 1024\n0 0 4\n8 8 65536\n";

#[test]
fn clean_text_is_read_from_the_top_and_printed_back() {
    let board = read(CLEAN.as_bytes()).unwrap().value;
    let rows = [[2, 0, 1024], [0, 0, 4], [8, 8, 65536]];
    assert_eq!(board, Board::from_rows(&rows).unwrap());
    assert_eq!(board.row_exponents(0), [3, 3, 16]);
    assert_eq!((board.count(), board.largest()), (6, 65536));
    assert_eq!(Game::new(board, 5).unwrap().to_string(), CLEAN);
    untidy_forms(read, CLEAN);
}

#[test]
fn damage_is_refused_where_it_is() {
    lost_and_doubled_lines(read, CLEAN);
    refuses(read, "2\n2 2 2\n2\n", RowLength, (2, 5));
    refuses(read, "2\n2 2\n", UnexpectedEnd, (2, 4));
    refuses(read, "0", OutOfRange, (1, 1));
    for value in ["1", "6", "-2", "2.0", "1,024"] {
        refuses(read, format!("2\n2 2\n2 {value}"), UnknownCell, (3, 3));
    }
}

#[test]
fn hints_name_the_cause() {
    hints(read, "2 2\n4 4\n", "no line of sizes");
    hints(
        read,
        "3\n2 2\n4 4\n",
        "has 2 rows of 2, but should have 3 rows of 3",
    );
    hints(read, "2\n20\n04\n", "put a space");
    let note = &read(b"2\n2 2\n4 4\n8 8\n").unwrap().notes[0];
    assert!(
        note.to_string()
            .ends_with("one more row, but the board should have 2")
    );
}

#[test]
fn each_limit_is_taken_and_one_past_it_is_not() {
    let half = MAX_TILE_SUM / 2;
    let mut board = read(format!("2\n{half} 0\n0 {half}").as_bytes())
        .unwrap()
        .value;
    refuses(read, format!("2\n{half} {half}\n0 2"), PastLimit, (3, 1));
    refuses(read, "1\n18446744073709551616", PastLimit, (2, 1));
    assert!(board.set(Cell { row: 0, column: 0 }, 2).is_err());
    board.set(Cell { row: 0, column: 1 }, 2).unwrap();
    board.set(Cell { row: 0, column: 0 }, 2).unwrap();

    let largest = Game::new(Board::from_fn(64, |_| 2).unwrap(), MAX_MOVES).unwrap();
    assert_eq!(
        &read(largest.to_string().as_bytes()).unwrap().value,
        largest.board()
    );
    refuses(read, "65", PastLimit, (1, 1));
    assert!(Board::new(65).is_err() && Game::new(board, MAX_MOVES + 1).is_err());
}

#[test]
fn a_board_is_square_and_holds_only_tiles() {
    let error = Board::from_rows(&[[2, 2]]).unwrap_err().to_string();
    assert_eq!(error, "the board is 2 wide and 1 high, but must be square");
    for value in [1, 3, 1 << 63, u64::MAX] {
        assert!(Board::from_rows(&[[value]]).is_err());
    }
    let mut board = Board::from_fn(2, |_| 2).unwrap();
    let outside = Cell { row: 0, column: 2 };
    assert_eq!(board.value(outside), 0);
    assert!(board.set(outside, 2).is_err());
}
