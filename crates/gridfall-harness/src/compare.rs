//! The one comparison of an output with its answer: whether they differ, and where.

use std::ops::Range;

use textwrap::core::display_width;

/// How much of an output is marked. The largest answer that a judge asks for is 10,100 characters.
const MOST_CHARACTERS: usize = 24_000;
/// Three panels of this many columns fit an 80-column terminal.
const MOST_COLUMNS: usize = 24;
/// The spaces between two panels.
const GUTTER: usize = 3;

/// What an answer looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnswerForm {
    /// The rows of a board, the top one first. Value `v` is the `v`th of these characters.
    Board(&'static str),
    /// A few numbers or words.
    Tokens,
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
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// The lines that hold a token, with one space between tokens.
    pub rows: Vec<Row>,
    /// Whether the output goes on beyond them.
    pub is_cut_short: bool,
}

/// A line of the answer, and the line of the output that stands for it. Either may be empty.
#[derive(Debug, PartialEq)]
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
        let expected = tidy_lines(expected);
        let printed = tidy_lines(shown);
        let rows = align(&expected, &printed).into_iter();
        Difference {
            rows: rows
                .map(|(expected, actual)| Row {
                    expected: marked(expected, actual, form),
                    actual: marked(actual, expected, form),
                })
                .collect(),
            is_cut_short: shown.len() < actual.len(),
        }
    }

    /// The answer, the output and a map of their differences, under these headings, for a
    /// terminal. Of a large one, only the part around the first difference is drawn.
    pub fn side_by_side(
        &self,
        headings: [&str; 3],
        most_rows: usize,
    ) -> (Vec<String>, Option<Part>) {
        let marks: Vec<_> = self.rows.iter().map(Row::marks).collect();
        let height = marks.len();
        let width = marks.iter().map(String::len).max().unwrap_or(0);
        let first = (0..height).find_map(|row| Some((row, marks[row].find('!')?)));
        let (row, column) = first.unwrap_or_default();
        let rows = window(row, height, most_rows);
        let columns = window(column, width, MOST_COLUMNS);

        let widths = headings[..2].iter().map(|heading| display_width(heading));
        let panel = widths.fold(columns.len(), usize::max);
        // Where nothing was printed there is nothing to compare, and the answer stands alone.
        let printed_any = self.rows.iter().any(|row| !row.actual.is_empty());
        let join = |panels: [&str; 3]| {
            let mut line = String::new();
            for text in &panels[..if printed_any { 3 } else { 1 }] {
                let gap = panel.saturating_sub(display_width(text)) + GUTTER;
                line += &format!("{text}{:gap$}", "");
            }
            line.trim_end().to_owned()
        };
        let clip = |line: &mut dyn Iterator<Item = char>| {
            line.skip(columns.start)
                .take(columns.len())
                .collect::<String>()
        };
        let mut lines = vec![join(headings)];
        for row in rows.clone() {
            let Row { expected, actual } = &self.rows[row];
            let [expected, actual] =
                [expected, actual].map(|line| clip(&mut line.iter().map(|&(symbol, _)| symbol)));
            lines.push(join([&expected, &actual, &clip(&mut marks[row].chars())]));
        }
        let is_part = rows.len() < height || columns.len() < width;
        let part = Part {
            rows,
            columns,
            height,
            width,
        };
        (lines, is_part.then_some(part))
    }
}

/// The part of a [`Difference`] that was drawn.
#[derive(Debug, PartialEq)]
pub struct Part {
    /// Its lines, from 0.
    pub rows: Range<usize>,
    /// Its columns, from 0.
    pub columns: Range<usize>,
    /// The lines of the whole.
    pub height: usize,
    /// The columns of the whole.
    pub width: usize,
}

impl Row {
    /// `!` where either side differs, and `-` elsewhere.
    fn marks(&self) -> String {
        let mut marks = vec!['-'; self.expected.len().max(self.actual.len())];
        for side in [&self.expected, &self.actual] {
            for (mark, &(_, differs)) in marks.iter_mut().zip(side) {
                if differs {
                    *mark = '!';
                }
            }
        }
        marks.into_iter().collect()
    }
}

/// At most `most` places of `length`, with `focus` a little way in.
fn window(focus: usize, length: usize, most: usize) -> Range<usize> {
    let shown = length.min(most);
    let start = focus.saturating_sub(shown / 3).min(length - shown);
    start..start + shown
}

/// The lines that hold a token, with one space between tokens.
fn tidy_lines(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::split_ascii_whitespace);
    let lines = lines.map(|tokens| tokens.collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

/// Pairs lines by their places, unless the whole answer is there among other lines. Then it is
/// sought from the end, since debug prints mostly come before it.
fn align<'a>(expected: &'a [String], actual: &'a [String]) -> Vec<(&'a str, &'a str)> {
    let mut wanted = expected.iter().rev().peekable();
    let mut rows: Vec<_> = actual
        .iter()
        .rev()
        .map(|line| {
            let partner = wanted.next_if(|&next| next == line);
            (partner.map_or("", String::as_str), line.as_str())
        })
        .collect();
    if wanted.next().is_none() {
        rows.reverse();
        return rows;
    }
    let line = |lines: &'a [String], index| lines.get(index).map_or("", String::as_str);
    let places = 0..expected.len().max(actual.len());
    places
        .map(|index| (line(expected, index), line(actual, index)))
        .collect()
}

/// The characters of a line, each with whether the `other` line differs there.
fn marked(line: &str, other: &str, form: AnswerForm) -> Vec<(char, bool)> {
    let other = other.replace(is_invisible, "");
    let mut other_cells = other.chars();
    let mut other_tokens = other.split(' ');
    let mut marks = Vec::new();
    for piece in line.split_inclusive(' ') {
        let token = piece.trim_end_matches(' ').replace(is_invisible, "");
        let token_differs = other_tokens.next() != Some(&token);
        for character in piece.chars() {
            if is_invisible(character) {
                let spelt = format!("<U+{:04X}>", u32::from(character));
                marks.extend(spelt.chars().map(|symbol| (symbol, true)));
                continue;
            }
            let differs = match form {
                AnswerForm::Board(_) => other_cells.next() != Some(character),
                AnswerForm::Tokens | AnswerForm::Labelled => token_differs && character != ' ',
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

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: AnswerForm = AnswerForm::Board(".x");

    fn drawn(expected: &str, actual: &str, form: AnswerForm) -> Vec<String> {
        let difference = Difference::new(expected, actual, form);
        difference
            .side_by_side(["want", "got", "!"], 12)
            .0
            .split_off(1)
    }

    #[test]
    fn white_space_is_free_between_tokens_or_only_at_the_ends_of_lines() {
        assert!(same_tokens("#1 3\n#2 0\n", "\r\n#1  3 \r\n\r\n#2\t0"));
        assert!(!same_tokens("#1 3\n", "#13\n"));
        assert!(!same_tokens("#1 3\n", "#1 3\n#1 3\n"));
        assert!(same_lines(".x\nxx\n", ".x \r\nxx\n\n\n"));
        for untidy in ["\n.x\nxx\n", " .x\nxx\n", ".x\n\nxx\n", ".x xx\n"] {
            assert!(!same_lines(".x\nxx\n", untidy), "{untidy:?}");
        }
    }

    #[test]
    fn marks_changed_missing_and_extra_cells() {
        let lines = drawn("..x\nxxx\n", "\n.x \r\nxxx\n.\n", BOARD);
        assert_eq!(
            lines,
            ["..x    .x     -!!", "xxx    xxx    ---", "       .      !"]
        );
    }

    #[test]
    fn a_debug_line_is_marked_and_the_right_line_is_not() {
        let lines = drawn("#1 3\n", "n=2\n#1 3\n", AnswerForm::Labelled);
        assert_eq!(lines, ["       n=2    !!!", "#1 3   #1 3   ----"]);
    }

    #[test]
    fn what_cannot_be_seen_is_spelt_out_and_alone_marked() {
        let lines = drawn("7\n", "\u{feff}7\n", AnswerForm::Tokens);
        assert_eq!(lines, ["7           <U+FEFF>7   !!!!!!!!-"]);
    }

    #[test]
    fn shows_the_first_difference_of_a_large_board() {
        let expected = format!("{}\n", ".".repeat(100)).repeat(100);
        let mut actual = expected.clone();
        actual.replace_range(101 * 70 + 99..101 * 70 + 100, "x");
        let (lines, part) = Difference::new(&expected, &actual, BOARD).side_by_side([""; 3], 12);
        assert!(lines[5].ends_with("-!"), "{lines:#?}");
        assert_eq!(
            part.map(|part| (part.rows, part.columns)),
            Some((66..78, 76..100))
        );
        assert!(lines.iter().all(|line| line.len() <= 80));
    }
}
