//! Damaged text is refused at the damage, and the fast paths change no verdict.

use gridfall_model::Locale;
use gridfall_model::format::{self, Wanted};
use gridfall_model::{ReadErrorKind, mineral};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::games::{Puzzle, Reading, clean_text};

/// The same text with tabs for spaces and before each line, which the fast paths for digits and
/// heights do not take. For those of a cave, mineral's format is the witness.
fn for_general_path(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    for (index, &byte) in bytes.iter().enumerate() {
        text.push(if byte == b' ' { b'\t' } else { byte });
        if byte == b'\n' || byte == b'\r' && bytes.get(index + 1) != Some(&b'\n') {
            text.push(b'\t');
        }
    }
    text
}

fn verdict(puzzle: Puzzle, bytes: &[u8]) -> Result<Reading, (ReadErrorKind, usize)> {
    puzzle
        .read(bytes)
        .map_err(|error| (error.kind(), error.line()))
}

fn assert_paths_agree(puzzle: Puzzle, bytes: &[u8]) {
    let general = verdict(puzzle, &for_general_path(bytes));
    assert_eq!(verdict(puzzle, bytes), general, "{}", bytes.escape_ascii());
    if puzzle == Puzzle::Mineral {
        let by_format = format::read(bytes, mineral::input, false, Wanted::Nothing);
        let by_format = by_format.map(|parsed| parsed.map(|mut games| games.remove(0).game));
        assert_eq!(mineral::read(bytes), by_format, "{}", bytes.escape_ascii());
    }
}

#[test]
fn both_paths_agree_on_every_byte_in_every_place() {
    let row = "x.".repeat(37);
    let heights = "1 12 3 10 11 7 ".repeat(8);
    let texts = [
        (Puzzle::Mineral, format!("2 74\n{row}\n{row}\n0\n")),
        (
            Puzzle::Mineral,
            format!("12 1\n{}48\n{heights}\n", "x\n".repeat(12)),
        ),
        (
            Puzzle::Bricks,
            "2\n1 9 1\n0 1 2 3 4 5 6 7 9\n1 4 2\n9 0 9 0 \r\n1 2 3 4 \r\n".into(),
        ),
    ];
    for (puzzle, text) in texts {
        assert!(puzzle.read(text.as_bytes()).is_ok());
        for place in 0..text.len() {
            let mut bytes = text.clone().into_bytes();
            for byte in 0..=u8::MAX {
                bytes[place] = byte;
                assert_paths_agree(puzzle, &bytes);
            }
        }
    }
}

/// The places of the lines that are rows of a board.
fn row_lines(puzzle: Puzzle, lines: &[String]) -> Vec<usize> {
    let mut rows = Vec::new();
    let mut header = usize::from(puzzle == Puzzle::Bricks);
    while let Some(line) = lines.get(header) {
        let numbers: Vec<usize> = line
            .split(' ')
            .map(|number| number.parse().unwrap())
            .collect();
        let Some(&height) = numbers.get(2) else {
            return (1..=numbers[0]).collect();
        };
        rows.extend(header + 1..=header + height);
        header += height + 1;
    }
    rows
}

fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn both_paths_agree_on_edited_text(
        (puzzle, clean) in clean_text(),
        place: Index,
        removed in 0..3_usize,
        added in prop::collection::vec(select(&b"0019.xX \n\r/,[]"[..]), 0..4),
    ) {
        let mut bytes = clean.into_bytes();
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + removed), added);
        assert_paths_agree(puzzle, &bytes);
    }

    #[test]
    fn a_row_of_the_wrong_length_is_an_error_at_that_row(
        (puzzle, clean) in clean_text(),
        row: Index,
        shorter: bool,
    ) {
        let mut lines = lines_of(&clean);
        let index = *row.get(&row_lines(puzzle, &lines));
        let cell = if puzzle == Puzzle::Mineral { "x" } else { "1 " };
        let line = &mut lines[index];
        if shorter && line.len() > 1 {
            line.drain(..cell.len());
        } else {
            line.insert_str(0, cell);
        }
        let expected = Err((ReadErrorKind::RowLength, index + 1));
        prop_assert_eq!(verdict(puzzle, lines.join("\n").as_bytes()), expected);
    }

    #[test]
    fn a_missing_line_is_refused((puzzle, clean) in clean_text(), line: Index) {
        let mut lines = lines_of(&clean);
        // `N W H` can pass for a row of three, and such a row for `N W H`.
        let is_three_wide = |index: &usize| lines[*index].len() == 5;
        let is_ambiguous = row_lines(puzzle, &lines).iter().any(is_three_wide);
        prop_assume!(puzzle == Puzzle::Mineral || !is_ambiguous);
        lines.remove(line.index(lines.len()));
        prop_assert!(puzzle.read(lines.join("\n").as_bytes()).is_err());
    }

    #[test]
    fn a_refusal_of_any_bytes_is_short_and_printable(
        (puzzle, clean) in clean_text(),
        place: Index,
        junk in prop::collection::vec(any::<u8>(), 0..300),
    ) {
        let bytes = [&clean.as_bytes()[..place.index(clean.len())], &junk].concat();
        if let Err(error) = puzzle.read(&bytes) {
            let excerpt = error.excerpt();
            prop_assert!(excerpt.text.get(excerpt.marked.clone()).is_some());
            for text in [&error.to_string(), &excerpt.text, error.hint().unwrap_or_default()] {
                prop_assert!(text.chars().count() < 160 && !text.contains(char::is_control));
            }
            prop_assert_ne!(error.message().text(Locale::Korean), error.message().to_string());
        }
    }
}
