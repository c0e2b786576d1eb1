//! Formats that are not ours: reading them, and the round trip through `fit` and `write`.

use std::fmt::Debug;

use gridfall_model::NoteKind::{ExtraHeights, Title};
use gridfall_model::ReadErrorKind::{self, *};
use gridfall_model::format::{self, Breach, Fitting, Input, Size, Values, Wanted};
use gridfall_model::{Bounds, Format, FormatError, ReadError, Rng};
use gridfall_model::{blizzard, bricks, marbles, mineral, monomino, puyo, shark, tiles};

type Outcome<T> = Result<T, FormatError>;

const ALL: Wanted = Wanted::Both;

fn graph(format: &mut Format) -> Outcome<Vec<(usize, usize)>> {
    let vertices = format.count("N", 2..=100)?;
    let edges = format.count("M", 0..=1_000_000_000)?;
    format.lines(edges, |format| {
        let from = format.number("u", 1..=vertices)?;
        let to = format.number("v", 1..=vertices)?;
        format.require("no-loop", from != to)?;
        Ok((from, to))
    })
}

fn word(format: &mut Format) -> Outcome<(String, u8)> {
    let word = format.word("S", 1..=20, "ab/,[]")?;
    Ok((word, format.number("K", 0..=9)?))
}

fn sequence(format: &mut Format) -> Outcome<Vec<i64>> {
    let length = format.count("N", 0..=50)?;
    format.end_line()?;
    format.list(length, |format| format.number("a", i64::MIN..=i64::MAX))
}

fn nested(format: &mut Format) -> Outcome<Vec<Vec<i32>>> {
    let lists = format.count("N", Bounds::from(1..=9).step_by(2))?;
    format.lines(lists, |format| {
        let length = format.count("K", 0..=5)?;
        format.list(length, |format| format.number("a", -9..=9))
    })
}

fn two_lists(format: &mut Format) -> Outcome<[Vec<u8>; 2]> {
    let first = format.list(2, |format| format.number("a", 0..=9))?;
    format.end_line()?;
    Ok([first, format.list(2, |format| format.number("b", 0..=9))?])
}

fn maze(format: &mut Format) -> Outcome<Vec<Vec<u8>>> {
    Ok(format.grid(2, 2, ".aAb")?.rows())
}

fn read<G>(input: Input<G>, text: &str) -> Result<G, ReadError> {
    let mut parsed = format::read(text.as_bytes(), input, false, ALL)?;
    Ok(parsed.value.remove(0).game)
}

#[track_caller]
fn refused<G: Debug>(input: Input<G>, text: &str, kind: ReadErrorKind, line: usize) -> ReadError {
    let error = read(input, text).unwrap_err();
    assert_eq!((error.kind(), error.line()), (kind, line), "{error}");
    error
}

fn round_trips<G: Debug + PartialEq>(input: Input<G>) {
    let mut made_games = 0;
    for seed in 0..200 {
        let mut rng = Rng::seeded(seed, 0);
        let side = 1 + seed as usize % 7;
        let fitting = Fitting {
            legal_only: true,
            rng: Some(&mut rng),
            size: Size::new(side + 1, side, seed as usize % 11),
            most: 12,
            ..Fitting::default()
        };
        let nothing = Values::default();
        let Some(made) = format::fit(&nothing, input, fitting, ALL) else {
            continue;
        };
        made_games += 1;
        let mut text = String::new();
        format::write(&made.values, input, &mut text);
        for (text, cases) in [(text.clone(), 1), (format!("2\n{text}{text}"), 2)] {
            let parsed = format::read(text.as_bytes(), input, cases > 1, ALL).expect(&text);
            assert_eq!(
                (parsed.value.len(), parsed.notes),
                (cases, vec![]),
                "{text}"
            );
            for case in parsed.value {
                assert_eq!(
                    (&case.game, &case.values),
                    (&made.game, &made.values),
                    "{text}"
                );
                assert_eq!(case.breaches.len(), made.breaches.len());
            }
        }
    }
    assert!(made_games > 190, "{made_games}");
}

#[test]
fn what_is_made_and_written_is_read_back() {
    round_trips(graph);
    round_trips(word);
    round_trips(sequence);
    round_trips(nested);
    round_trips(two_lists);
    round_trips(maze);
    round_trips(mineral::input);
    round_trips(bricks::input);
    round_trips(puyo::input);
    round_trips(shark::input);
    round_trips(|format| tiles::input(format, 5));
}

#[test]
fn numbers_have_64_bits_and_any_minus() {
    let text = "3\n-9223372036854775808 −5\n9223372036854775807";
    assert_eq!(read(sequence, text), Ok(vec![i64::MIN, -5, i64::MAX]));
    for past in [
        "9223372036854775808",
        "-9223372036854775809",
        &"9".repeat(40),
    ] {
        let error = refused(sequence, &format!("1\n{past}"), OutOfRange, 2);
        assert!(
            error
                .to_string()
                .contains("to 9223372036854775807 for `a` (1 of 1)")
        );
    }
    refused(sequence, "1\n-", NotANumber, 2);
}

#[test]
fn a_word_may_come_first_and_hold_what_would_be_a_comment() {
    assert_eq!(read(word, "abba 3"), Ok(("abba".into(), 3)));
    assert_eq!(read(word, "//a,[b] 3 // K"), Ok(("//a,[b]".into(), 3)));
    let titled = format::read("예제 1\nab 3".as_bytes(), word, false, ALL).unwrap();
    assert_eq!(titled.notes[0].kind(), Title);
    assert_eq!(refused(word, "abca 3\nab 3", UnknownCell, 1).column(), 3);
    refused(word, "ABBA 3\nab 3", UnknownCell, 1);
    refused(word, &format!("{} 3", "a".repeat(21)), OutOfRange, 1);
}

#[test]
fn case_counts_where_an_alphabet_has_a_letter_in_both() {
    assert_eq!(read(maze, "aA\n.b"), Ok(vec![vec![1, 2], vec![0, 3]]));
    refused(maze, "aA\n.B", UnknownCell, 2);
}

#[test]
fn only_a_list_outside_lines_wraps() {
    assert_eq!(read(two_lists, "1\n2\n3 4"), Ok([vec![1, 2], vec![3, 4]]));
    refused(two_lists, "1 2 3\n4", NumberCount, 1);
    refused(nested, "1\n2 5\n6", NumberCount, 2);
    refused(nested, "1\n1 5 6", NumberCount, 2);
    refused(graph, "3 2\n1\n2 2 3", NumberCount, 2);
    let long = format::read(b"1\n5 6", sequence, false, ALL).unwrap();
    assert_eq!(long.notes[0].kind(), ExtraHeights);
    let slid = format::read(b"2\n1\n5 1\n7", sequence, true, ALL).unwrap_err();
    assert_eq!((slid.kind(), slid.line()), (NumberCount, 3));
}

#[test]
fn what_check_reports_is_a_breach() {
    let error = refused(graph, "3 2\n1 2\n\n3 3\n", Requirement, 4);
    assert!(error.to_string().contains("`no-loop`"));
    assert!(matches!(error.breach(), Some(Breach::Promise("no-loop"))));
    let error = refused(graph, "3 1\n1 4\n", OutOfRange, 2);
    assert!(matches!(error.breach(), Some(Breach::Limit(field, 4)) if field.name == "v"));
    let error = refused(nested, "2\n0\n0", OutOfRange, 1);
    assert!(matches!(error.breach(), Some(Breach::Limit(_, 2))));
    assert!(error.to_string().contains("1 to 9 in steps of 2"));
    assert!(
        refused(shark::input, "65 1", PastLimit, 1)
            .breach()
            .is_none()
    );
}

#[test]
fn a_header_past_a_limit_is_refused_on_its_own_line() {
    refused(monomino::input, "1000001\n1 0 0", PastLimit, 1);
    refused(blizzard::input, "501 1\n0 0", PastLimit, 1);
    refused(blizzard::input, "3 10001\n0 0 0", PastLimit, 1);
    refused(marbles::input, "3 101\n###", PastLimit, 1);
}

#[test]
fn what_the_rules_cannot_play_is_refused() {
    refused(monomino::input, "1\n2 0 3", OutOfRange, 2);
    refused(monomino::input, "1\n3 3 0", OutOfRange, 2);
    refused(blizzard::input, "4 1", OutOfRange, 1);
    let far_cast = "3 1\n0 0 0\n0 0 0\n0 0 0\n1 2";
    refused(blizzard::input, far_cast, OutOfRange, 5);
    refused(marbles::input, "1 4\nRROB", Requirement, 2);
}

#[test]
fn a_claim_of_a_billion_items_takes_no_memory() {
    refused(graph, "3 1000000000\n1 2", UnexpectedEnd, 2);
    let vast = |format: &mut Format| {
        let side = format.side("N", 1..=1_000_000_000)?;
        format.grid(side, side, 0..=9)
    };
    refused(vast, "1000000000\n1 2", RowLength, 2);
}

#[test]
fn our_formats_name_the_rules_that_an_input_breaks() {
    fn rules<G>(input: Input<G>, text: &str) -> Vec<&'static str> {
        let parsed = format::read(text.as_bytes(), input, false, ALL).unwrap();
        let name = |breach: &Breach| match *breach {
            Breach::Limit(field, _) => field.rule(),
            Breach::Promise(name) | Breach::Cells(name, ..) => name,
        };
        parsed.value[0].breaches.iter().map(name).collect()
    }
    let tiles: Input<_> = |format| tiles::input(format, 5);
    assert_eq!(rules(mineral::input, "1 1\nx\n0"), ["throw-count"]);
    assert_eq!(
        rules(bricks::input, "5 1 2\n1\n0"),
        ["ball-count", "width", "floating-brick"]
    );
    assert_eq!(
        rules(puyo::input, &"R.....\n......\n".repeat(6)),
        ["floating-puyo"]
    );
    assert_eq!(
        rules(shark::input, "1 6\n7"),
        ["colour-count", "colour-above-m"]
    );
    assert_eq!(rules(shark::input, "2 1\n0 1\n-1 0"), [""; 0]);
    assert_eq!(rules(tiles, "1\n2048"), ["tile-value"]);
    assert_eq!(rules(tiles, "1\n0"), ["no-tile"]);
}
