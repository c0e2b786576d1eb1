//! Inputs as they are copied from a blog, a forum or a program's debug prints.

use gridfall_model::NoteKind::TrailingLines;
use gridfall_model::{Note, Parsed, ReadError, bricks, mineral, puyo, shark, tiles};

/// Reads a text, and gives the clean text of what it read.
type Reader = fn(&[u8]) -> Result<Parsed<String>, ReadError>;

const MINERAL: Reader = |text| Ok(mineral::read(text)?.map(|game| game.to_string()));
const BRICKS: Reader = |text| Ok(bricks::read(text)?.map(|games| bricks::write(&games)));
const PUYO: Reader = |text| Ok(puyo::read(text)?.map(|game| game.to_string()));
const SHARK: Reader = |text| Ok(shark::read(text)?.map(|game| game.to_string()));
const TILES: Reader =
    |text| Ok(tiles::read(text)?.map(|board| format!("{}\n{board}", board.side())));

/// Each puzzle's reader, with clean inputs and their answers.
fn samples() -> Vec<(Reader, String, &'static str)> {
    vec![
        (MINERAL, "2 3\n.x.\nxxx\n2\n2 1\n".into(), "...\nxx.\n"),
        (MINERAL, "1 1\nx\n1\n1\n".into(), ".\n"),
        (BRICKS, "1\n2 3 2\n0 1 0\n1 2 1\n".into(), "#1 0\n"),
        (BRICKS, "2\n1 2 1\n1 1\n1 2 1\n0 1\n".into(), "#1 1\n#2 0\n"),
        (PUYO, "......\n".repeat(11) + "RRRR..\n", "1\n"),
        (SHARK, "2 2\n1 1\n-1 2\n".into(), "4\n"),
        (SHARK, "1 1\n1\n".into(), "0\n"),
        (TILES, "1\n4\n".into(), "4\n"),
        (TILES, "1\n2\n".into(), "2\n"),
        (TILES, "2\n2 2\n4 4\n".into(), "8\n"),
        (TILES, "3\n2 2 2\n4 4 4\n8 8 8\n".into(), "16\n"),
        (TILES, format!("4\n{}", "2 0 0 2\n".repeat(4)), "16\n"),
    ]
}

fn said(notes: &[Note]) -> String {
    notes.iter().map(Note::to_string).collect()
}

#[test]
fn line_numbers_are_refused_by_name() {
    for (read, clean, answer) in samples() {
        let lines = clean.lines().count();
        let gutter = |count: usize| -> String { (1..=count).map(|n| format!("{n}\n")).collect() };
        let each = |between: &str| -> String {
            let numbered = clean.lines().zip(1..);
            numbered
                .map(|(line, n)| format!("{n}{between}{line}\n"))
                .collect()
        };
        let mut texts = vec![
            gutter(lines) + &clean,
            gutter(lines + 1) + &clean + "cs\n",
            format!("예제\n{}\n{clean}\n{answer}", gutter(lines + 2)),
        ];
        texts.extend(["\n", " ", "\t", ". ", ": ", "| "].map(each));
        for text in texts {
            match read(text.as_bytes()) {
                // Only where the numbers spell the very same game.
                Ok(parsed) => assert_eq!(parsed.value, clean, "{text}"),
                Err(error) if lines > 2 => {
                    let hint = error.hint().unwrap_or_default();
                    assert!(hint.contains("line numbers"), "{text}{error:?}");
                }
                Err(_) => {}
            }
        }
    }
}

#[test]
fn a_label_above_a_board_is_not_a_board_of_one_cell() {
    for text in ["1\n2\n2 2\n4 4\n", "[1]\n2\n2 2\n4 4\n", "1\n2\n1\n4\n"] {
        let error = TILES(text.as_bytes()).unwrap_err();
        assert!(error.hint().unwrap().contains("line numbers"), "{text}");
    }
    assert_eq!(TILES(b"1\n2\n\n2\n").unwrap().value, "1\n2\n");
}

#[test]
fn rows_are_read_as_programs_print_them() {
    let board = "2\n2 0\n4 8\n";
    let cave = "2 2\n.x\nxx\n2\n2 1\n";
    for (read, text, clean) in [
        (TILES, "2\n[2, 0]\n[4, 8]\n", board),
        (TILES, "2\n[[2, 0], [4, 8]]\n", board),
        (TILES, "2\n[[2 0]\n [4 8]]\n", board),
        (TILES, "2\n{\n  {2, 0},\n  {4, 8},\n};\n", board),
        (TILES, "\"2\"\n\"2\";\"0\"\n\"4\";\"8\"\n", board),
        (SHARK, "2 1\n[[-1, 0], [1, 1]]", "2 1\n-1 0\n1 1\n"),
        (BRICKS, "1\n1 2 2\n{{0,1},{1,9}}", "1\n1 2 2\n0 1\n1 9\n"),
        (MINERAL, "2 2\n['.', 'x']\n['x', 'x']\n2\n[2, 1]\n", cave),
        (MINERAL, "2 2\n[[., x], [x, x]]\n2\n{2, 1}", cave),
        (MINERAL, "2 2\n\".x\",\n\"xx\"\n2\n2 1", cave),
    ] {
        let parsed = read(text.as_bytes()).unwrap();
        assert_eq!((parsed.value.as_str(), parsed.notes), (clean, vec![]));
    }
    let field = "['.', '.', '.', '.', '.', 'R']\n".repeat(12);
    assert_eq!(PUYO(field.as_bytes()).unwrap().value, ".....R\n".repeat(12));
    assert!(TILES(b"2\n[[2], [0, 4, 8]]").is_err());
}

#[test]
fn a_title_may_have_brackets() {
    let parsed = TILES("[백준] 12100\n1\n4\n".as_bytes()).unwrap();
    assert_eq!(parsed.value, "1\n4\n");
    assert!(said(&parsed.notes).ends_with("`[백준] 12100`"));
}

#[test]
fn a_post_says_how_many_inputs_it_holds_and_where_the_next_begins() {
    // A board of one `2` is also the line numbers 1 and 2.
    for (read, clean, answer) in samples().into_iter().filter(|sample| sample.1 != "1\n2\n") {
        for between in [
            String::new(),
            "\n".into(),
            format!("답:\n{answer}\n반례 2\n"),
        ] {
            let text = [clean.as_str(); 3].join(&between);
            let parsed = read(text.as_bytes()).unwrap();
            assert_eq!(parsed.value, clean);
            assert_eq!(parsed.notes.len(), 1, "{text}");
            assert_eq!(parsed.notes[0].kind(), TrailingLines);
            let next = clean.lines().count() + between.lines().count() + 1;
            let wanted = format!("holds 3 inputs, and the next begins on line {next}");
            assert!(
                said(&parsed.notes).ends_with(&wanted),
                "{text}{:?}",
                parsed.notes
            );
        }
    }
}

#[test]
fn an_answer_is_not_counted_as_an_input() {
    for (read, clean, answer) in samples() {
        let parsed = read(format!("{clean}\n{answer}").as_bytes()).unwrap();
        assert!(
            said(&parsed.notes).ends_with("after the end of the input"),
            "{clean}"
        );
    }
}

#[test]
fn the_search_for_more_inputs_ends_and_then_claims_no_total() {
    let parsed = TILES("1\n4\n".repeat(1_000_000).as_bytes()).unwrap();
    assert!(said(&parsed.notes).contains("holds at least"));
}
