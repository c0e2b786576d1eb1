//! The one comparison of an output with its answer: whether they differ, and where.

use serde::Serialize;

/// How much of an output is marked. The largest answer that a judge asks for is 10,100 characters.
const MOST_CHARACTERS: usize = 24_000;

/// What an answer looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    /// The rows of a board, the top one first. Value `v` is the `v`th of these characters.
    Board(&'static str),
    /// One number.
    Number,
    /// A line `#t number` for each case.
    Labelled,
}

/// Whether two outputs are the same but for white space.
pub fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}

/// Whether two outputs are the same but for white space at the end of a line or of it all.
pub fn same_lines(a: &str, b: &str) -> bool {
    let lines = |text| str::trim_ascii_end(text).lines().map(str::trim_ascii_end);
    lines(a).eq(lines(b))
}

/// An answer and an output, line beside line, with only what is wrong marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    /// The lines that hold a token, with one space between tokens.
    pub rows: Vec<Row>,
    /// Whether the output goes on beyond them.
    pub is_cut_short: bool,
}

/// A line of the answer, and the line of the output that stands for it. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    /// The answer's characters, each with whether the output differs there.
    pub expected: Vec<(char, bool)>,
    /// The same for the output. A character that cannot be seen is spelt out, as `<U+FEFF>`.
    pub actual: Vec<(char, bool)>,
}

impl Difference {
    /// Compares two texts. A board differs cell by cell, and a number as a whole.
    pub fn new(expected: &str, actual: &str, form: AnswerForm) -> Difference {
        let shown = &actual[..actual.floor_char_boundary(MOST_CHARACTERS)];
        let (expected, printed) = (tidy_lines(expected), tidy_lines(shown));
        let rows = align(&expected, &printed).into_iter();
        Difference {
            rows: Vec::from_iter(rows.map(|(expected, actual)| Row {
                expected: marked(expected, actual, form),
                actual: marked(actual, expected, form),
            })),
            is_cut_short: shown.len() < actual.len(),
        }
    }
}

fn tidy_lines(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::split_ascii_whitespace);
    let lines = lines.map(|tokens| Vec::from_iter(tokens).join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

/// Pairs lines by their places, unless the whole answer is there among other lines. Then it is
/// sought from the end, since debug prints mostly come before it.
fn align<'a>(expected: &'a [String], actual: &'a [String]) -> Vec<(&'a str, &'a str)> {
    let mut wanted = expected.iter().rev().peekable();
    let mut rows = Vec::from_iter(actual.iter().rev().map(|line| {
        let partner = wanted.next_if(|&next| next == line);
        (partner.map_or("", String::as_str), line.as_str())
    }));
    if wanted.next().is_none() {
        rows.reverse();
        return rows;
    }
    let line = |lines: &'a [String], index| lines.get(index).map_or("", String::as_str);
    let places = 0..expected.len().max(actual.len());
    Vec::from_iter(places.map(|index| (line(expected, index), line(actual, index))))
}

fn marked(line: &str, other: &str, form: AnswerForm) -> Vec<(char, bool)> {
    let other = other.replace(is_invisible, "");
    let (mut other_cells, mut other_tokens) = (other.chars(), other.split(' '));
    let mut marks = Vec::new();
    for piece in line.split_inclusive(' ') {
        let token = piece.trim_end_matches(' ').replace(is_invisible, "");
        let token_differs = other_tokens.next() != Some(&token);
        for character in piece.chars() {
            if is_invisible(character) {
                let spelt = format!("<U+{:04X}>", u32::from(character));
                marks.extend(spelt.chars().map(|it| (it, true)));
                continue;
            }
            let differs = match form {
                AnswerForm::Board(_) => other_cells.next() != Some(character),
                AnswerForm::Number | AnswerForm::Labelled => token_differs && character != ' ',
            };
            marks.push((character, differs));
        }
    }
    marks
}

/// Controls, marks of no width, and spaces that only look like white space.
pub(crate) fn is_invisible(character: char) -> bool {
    let is_odd_space = character.is_whitespace() && character != ' ';
    character.is_control()
        || is_odd_space
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}')
}
