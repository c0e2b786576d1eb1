//! Puyo fields, built and read.

use gridfall_model::Cell;
use gridfall_model::ReadErrorKind::*;
use gridfall_model::puyo::{Colour, Field, read};

use crate::check::{hints, lost_and_doubled_lines, refuses, untidy_forms};

fn empty_rows(count: usize) -> String {
    "......\n".repeat(count)
}

fn clean() -> String {
    empty_rows(10) + ".Y....\nRGBPY.\n"
}

#[test]
fn clean_text_is_read_from_the_top_and_printed_back() {
    let game = read(clean().as_bytes()).unwrap().value;
    assert_eq!(
        game.field(),
        &Field::from_rows(&[".Y....", "RGBPY."]).unwrap()
    );
    let floor = [0, 1, 2, 3, 4].map(|column| game.field().colour(Cell { row: 0, column }));
    assert_eq!((floor, game.field().count()), (Colour::ALL.map(Some), 6));
    assert_eq!(game.to_string(), clean());
    untidy_forms(read, &clean());
    let typed = format!(
        "Puyo Puyo\n-----\n{}. y . . . .\nr,g,b,p,y,.",
        empty_rows(10)
    );
    assert_eq!(read(typed.as_bytes()).unwrap().value, game);
}

#[test]
fn any_other_shape_is_refused() {
    lost_and_doubled_lines(read, &clean());
    refuses(read, empty_rows(11), UnexpectedEnd, (11, 7));
    refuses(read, empty_rows(13), RowCount, (13, 1));
    refuses(read, empty_rows(25), RowCount, (25, 1));
    refuses(read, ".......\n".repeat(12), RowLength, (1, 7));
    refuses(read, "\x7FELF\x02\x01\x01\0", NotText, (1, 5));
}

#[test]
fn a_row_with_a_slip_is_neither_a_title_nor_an_answer() {
    refuses(read, format!("..x...\n{}", clean()), UnknownCell, (1, 3));
    refuses(read, format!("……\n{}", clean()), UnknownCell, (1, 1));
    refuses(read, clean() + "RRO...", RowCount, (13, 1));
}

#[test]
fn hints_name_the_cause() {
    hints(read, format!("12 6\n{}", clean()), "no line of sizes");
    hints(read, "RRRR..\n", "all 12 rows");
    hints(read, "RRRR..\n1\n", "all 12 rows");
    hints(read, "xxxxxx\n", "taken for a title");
}

#[test]
fn a_picture_is_six_wide_and_holds_only_colours() {
    for rows in [&["RGB"][..], &["......"; 13], &["..r..."], &["......", "."]] {
        assert!(Field::from_rows(rows).is_err(), "{rows:?}");
    }
    assert!(Field::new().set(Cell { row: 12, column: 0 }, None).is_err());
}
