//! Edges, and text that a reader of bare tokens would take for another game.

use gridfall_model::NoteKind::{ExtraHeights, Title, TrailingLines};
use gridfall_model::ReadErrorKind::{self, *};
use gridfall_model::limits::{MAX_CAVE_SIDE, MAX_THROWS};
use gridfall_model::{NoteKind, bricks, mineral};

use crate::games::Puzzle::{self, Bricks, Mineral};

#[track_caller]
fn reads(puzzle: Puzzle, text: impl AsRef<[u8]>, clean: &str, notes: &[(NoteKind, usize)]) {
    assert_eq!(puzzle.read(text.as_ref()), Ok((clean.into(), notes.into())));
}

#[track_caller]
fn refuses(puzzle: Puzzle, text: impl AsRef<[u8]>, kind: ReadErrorKind, at: (usize, usize)) {
    let error = puzzle.read(text.as_ref()).unwrap_err();
    assert_eq!((error.kind(), (error.line(), error.column())), (kind, at));
}

#[test]
fn nothing_to_do_is_readable() {
    reads(Mineral, "1 1\n.\n0", "1 1\n.\n0\n", &[]);
    reads(
        Mineral,
        "1 1\n.\n0\n1\n",
        "1 1\n.\n0\n",
        &[(ExtraHeights, 4)],
    );
    reads(Bricks, "1\n0 1 1\n7", "1\n0 1 1\n7\n", &[]);
    reads(Bricks, "0", "0\n", &[]);
}

#[test]
fn later_numbers_never_slide_into_a_gap() {
    refuses(Mineral, "2 1\nx\nx\n2 1 2\n", NumberCount, (4, 3));
    refuses(Mineral, "2 1\nx\nx\n1\n", UnexpectedEnd, (4, 2));
    refuses(Mineral, "2 1\nx\nx\n2\n1\n\n.\nx\n", NotANumber, (7, 1));
    refuses(
        Mineral,
        "2 1\nx\nx\n3\n1\n2 1\nx\nx\n1\n1\n",
        UnexpectedEnd,
        (6, 1),
    );
    let both_short = "2 1\nx\nx\n3\n1\n2 1\nx\nx\n2\n1\n";
    refuses(Mineral, both_short, UnexpectedEnd, (6, 1));
    refuses(Bricks, "1\n1 2\n1 1\n1 1\n1 1\n", NumberCount, (2, 4));
    refuses(Bricks, "1\n1 2 2\n1 1\n\n#1 0\n", UnknownCell, (5, 1));
    refuses(Bricks, "2\n1 2 2\n1 1\n1 2 1\n1 1\n", RowLength, (4, 5));
}

#[test]
fn heights_that_only_look_like_a_header_are_heights() {
    let clean = "2 1\nx\nx\n2\n2 1\n";
    reads(
        Mineral,
        format!("{clean}.\n.\n"),
        clean,
        &[(TrailingLines, 6)],
    );
    let longer = "2 1\nx\nx\n3\n1 2 1\n";
    let appended = format!("{longer}.\n.\n5\n{}", " ".repeat(64));
    reads(Mineral, appended, longer, &[(TrailingLines, 6)]);
    reads(Mineral, clean.repeat(2), clean, &[(TrailingLines, 6)]);
}

#[test]
fn a_brick_row_is_spaced_or_unspaced_throughout() {
    reads(Bricks, "1\n1 2 2\n10\n0 1\n", "1\n1 2 2\n1 0\n0 1\n", &[]);
    refuses(Bricks, "1\n1 3 1\n10 1\n", UnknownCell, (3, 1));
    refuses(Bricks, "1\n1 2 1\n01 1\n", UnknownCell, (3, 1));
    refuses(Bricks, "1\n1 1 1\n10\n", RowLength, (3, 2));
    refuses(Bricks, "1\n1 3 1\n10\n1\n", RowLength, (3, 3));
}

#[test]
fn only_words_and_decoration_make_a_title() {
    reads(
        Bricks,
        "```\nCase 1\n0\n```",
        "0\n",
        &[(Title, 1), (TrailingLines, 4)],
    );
    refuses(Mineral, "2933\n1 1\nx\n0\n", NumberCount, (1, 5));
    refuses(Mineral, "1 -1\nx\n0\n", NotANumber, (1, 3));
    refuses(Mineral, "Sample\n1 l\nx\n1\n1\n", NotANumber, (2, 3));
    refuses(Mineral, "x\n1\n1\n", NotANumber, (1, 1));
    refuses(Bricks, "T=1\n1 1 1\n1\n", NumberCount, (2, 3));
    refuses(Bricks, "5656\n1\n1 1 1\n1\n", NumberCount, (2, 2));
}

#[test]
fn hints_name_the_cause() {
    for (puzzle, text, words) in [
        (
            Mineral,
            "2 3\nxx\nxx\nxx\n1\n1\n",
            "swapped: `R` counts the rows",
        ),
        (
            Mineral,
            "3 2\nxx\nxx\n1\n1\n",
            "has 2 rows of 2, but should have 3",
        ),
        (Mineral, "1 2\nxx\nxx\n1\n1\n", "one more row"),
        (Mineral, "xx\nxx\n1\n1\n", "no line of sizes"),
        (Mineral, "2 l\nx\nx\n1\n1\n", "a word in it"),
        (
            Mineral,
            "2 1\nx\nx\n2 1\n",
            "`N` stands on a line of its own",
        ),
        (Mineral, "1 1\nx\n1\n0\n", "counts from 1"),
        (Mineral, "1 1\nx\n2\n1\n\n.\n", "shorter than its count"),
        (Mineral, "1 1\nx\n1\n1 # left\n", "a comment starts"),
        (Mineral, "1 3\n…\n1\n1\n", "three dots"),
        (Mineral, "１ 1\nx\n1\n1\n", "full-width"),
        (Bricks, "1 2 2\n1 1\n1 1\n", "case count is missing"),
        (Bricks, "2\n1 2 1\n1 1\n", "is 2, but the input has 1"),
        (Bricks, "2\n1 2 1\n1 1\n#1 0\n", "is 2, but the input has 1"),
        (
            Bricks,
            "1\n1 2 3\n1 1 1\n1 1 1\n",
            "swapped: `H` counts the rows",
        ),
        (Bricks, "2\n1 2 3\n1 1 1\n1 1 1\n1 2 1\n1 1\n", "swapped"),
        (
            Bricks,
            "2\n1 2 2\n1 1\n1 2 1\n1 1\n",
            "next case seems to start",
        ),
        (Bricks, "2\n1 2 1\n1 1\n1 1\n1 2 1\n1 1\n", "one more row"),
        (Bricks, "1\n1 3 1\n10 1\n", "or between none"),
        (Bricks, "T=1\n1 1\n", "was taken for a title"),
    ] {
        let error = puzzle.read(text.as_bytes()).unwrap_err();
        let hint = error.hint().unwrap_or_default();
        assert!(hint.contains(words), "{text}{error}\n{hint}");
    }
    let short_row = Mineral.read(b"3 3\nxxx\nxx\nxxx\n1\n1\n");
    assert_eq!(short_row.unwrap_err().hint(), None);
    let uncounted = bricks::read(b"1\n1 2 1\n1 1\n1 2 1\n1 1\n").unwrap();
    assert!(
        uncounted.notes[0]
            .to_string()
            .contains("another case follows")
    );
}

#[test]
fn a_space_of_no_width_does_not_split_a_height() {
    let cave = format!("12 1\n{}", "x\n".repeat(12));
    refuses(
        Mineral,
        format!("{cave}1\n1\u{200B}2\n"),
        NotANumber,
        (15, 2),
    );
    reads(
        Mineral,
        format!("{cave}2\n1\u{200B}2\n"),
        &format!("{cave}2\n1 2\n"),
        &[],
    );
}

#[test]
fn what_windows_appends_is_passed_over() {
    let clean = "1\n1 1 1\n1\n";
    let answer = "#1 0\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let appended: Vec<u8> = clean.bytes().chain(answer).collect();
    reads(Bricks, appended, clean, &[(TrailingLines, 4)]);
    reads(Bricks, "1\r\n1 1 1\r\n1\x1A", clean, &[]);
}

#[test]
fn positions_count_characters_and_every_kind_of_line_break() {
    refuses(Mineral, "제목\r1 2\r\n\n\u{3000}\tx가", UnknownCell, (4, 4));
    refuses(Mineral, "\u{FEFF}1 0", OutOfRange, (1, 3));
    refuses(Mineral, b"\xFE\xFF\x001\x00 \x000", OutOfRange, (1, 3));
    refuses(Mineral, b"\x7FELF\x02\x01\x01\0", NotText, (1, 5));
}

#[test]
fn one_past_each_limit_is_refused() {
    refuses(Mineral, "10001 1", PastLimit, (1, 1));
    refuses(Mineral, "1 10001", PastLimit, (1, 3));
    refuses(Mineral, "1 1\nx\n10000001", PastLimit, (3, 1));
    refuses(Mineral, "18446744073709551617 1\nx\n0", PastLimit, (1, 1));
    refuses(Mineral, "9".repeat(100), PastLimit, (1, 1));
    refuses(Bricks, "1000001", PastLimit, (1, 1));
    refuses(Bricks, "1\n33 1 1", PastLimit, (2, 1));
    refuses(Bricks, "1\n1 65 1", PastLimit, (2, 3));
    refuses(Bricks, "1\n1 1 65", PastLimit, (2, 5));
}

#[test]
fn each_limit_itself_is_read() {
    let rows = "x\n".repeat(MAX_CAVE_SIDE);
    let heights = "9999 10000 ".to_owned() + &"1 ".repeat(MAX_THROWS - 2);
    let game = mineral::read(format!("10000 1\n{rows}10000000\n{heights}").as_bytes());
    let game = game.unwrap().value;
    let first_rows: Vec<usize> = game.throws().take(3).map(|throw| throw.row).collect();
    assert_eq!(
        (game.throws().len(), first_rows),
        (MAX_THROWS, vec![9998, 9999, 0])
    );

    let wide = format!("1 10000\n{}\n0\n", "x".repeat(MAX_CAVE_SIDE));
    reads(Mineral, &wide, &wide, &[]);

    let largest = format!("32 64 64\n{}", ("9 ".repeat(64) + "\n").repeat(64));
    let text = format!("1000000\n{largest}{}", "0 1 1\n0\n".repeat(999_999));
    let games = bricks::read(text.as_bytes()).unwrap().value;
    assert_eq!((games.len(), games[0].wall().count()), (1_000_000, 64 * 64));
}
