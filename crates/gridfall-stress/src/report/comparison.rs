//! Two outputs side by side, and a map of where they differ.

use std::ops::Range;

use super::printable;

/// Three panels of this many columns fit an 80-column terminal.
const MOST_COLUMNS: usize = 24;
const HEADINGS: [&str; 3] = ["expected", "actual", "differences (!)"];

/// Where nothing was printed there is nothing to compare, and the answer stands alone.
pub(super) fn side_by_side(expected: &str, actual: &str, most_rows: usize) -> Vec<String> {
    let (expected, actual) = (grid(expected), grid(actual));
    let height = expected.len().max(actual.len());
    let widths = expected.iter().chain(&actual).map(Vec::len);
    let width = widths.max().unwrap_or(0);
    let at = |grid: &[Vec<char>], row: usize, column: usize| grid.get(row)?.get(column).copied();
    let mark = |row, column| match (at(&expected, row, column), at(&actual, row, column)) {
        (wanted, found) if wanted != found => Some('!'),
        (wanted, _) => wanted.map(|_| '-'),
    };
    let mut cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let first = cells.find(|&(row, column)| mark(row, column) == Some('!'));
    let (row, column) = first.unwrap_or_default();
    let (rows, columns) = (
        window(row, height, most_rows),
        window(column, width, MOST_COLUMNS),
    );

    let panel = columns.len().max(HEADINGS[0].len());
    let join = |[a, b, c]: [&str; 3]| match actual.len() {
        0 => a.to_owned(),
        _ => format!("{a:panel$}   {b:panel$}   {c}"),
    };
    let mut lines = vec![join(HEADINGS)];
    for row in rows.clone() {
        let draw = |cell: &dyn Fn(usize) -> Option<char>| -> String {
            columns.clone().map_while(cell).collect()
        };
        lines.push(join([
            &draw(&|column| at(&expected, row, column)),
            &draw(&|column| at(&actual, row, column)),
            &draw(&|column| mark(row, column)),
        ]));
    }
    if (rows.len(), columns.len()) != (height, width) {
        let (top, left) = (rows.start + 1, columns.start + 1);
        lines.push(format!(
            "(lines {top} to {} of {height}, columns {left} to {} of {width})",
            rows.end, columns.end
        ));
    }
    lines
}

/// The lines that hold a token, with one space between tokens: what the verdict rests on.
fn grid(output: &str) -> Vec<Vec<char>> {
    let lines = output.lines().map(str::split_ascii_whitespace);
    let lines = lines.map(|tokens| printable(&Vec::from_iter(tokens).join(" ")));
    (lines.filter(|line| !line.is_empty()))
        .map(|line| line.chars().collect())
        .collect()
}

/// At most `most` places of `length`, with `focus` a little way in.
fn window(focus: usize, length: usize, most: usize) -> Range<usize> {
    let shown = length.min(most);
    let start = focus.saturating_sub(shown / 3).min(length - shown);
    start..start + shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_changed_missing_and_extra_cells() {
        let lines = side_by_side("..x\nxxx\n", "\n.x \r\nxxx\n\u{1b}\n", 12);
        let drawn = [
            "expected   actual     differences (!)",
            "..x        .x         -!!",
            "xxx        xxx        ---",
            "           \u{fffd}          !",
        ];
        assert_eq!(lines, drawn);
    }

    #[test]
    fn shows_the_first_difference_of_a_large_cave() {
        let expected = format!("{}\n", ".".repeat(100)).repeat(100);
        let mut actual = expected.clone();
        actual.replace_range(101 * 70 + 99..101 * 70 + 100, "x");
        let lines = side_by_side(&expected, &actual, 12);
        assert!(lines[5].ends_with("-!"), "{lines:#?}");
        assert_eq!(
            lines[13..],
            ["(lines 67 to 78 of 100, columns 77 to 100 of 100)"]
        );
        assert!(lines.iter().all(|line| line.len() <= 80));
    }
}
