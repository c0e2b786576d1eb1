//! Guesses at what a bricks file was meant to be. They change messages, never what is read.

use super::Game;
use super::read::{case, case_header, wall};
use crate::text::{Lines, Phrase, counted, phrase};

/// Why the case after `games`, which begins at `start`, cannot be read.
pub(super) fn cause(start: Lines<'_>, games: &[Game], count: usize) -> Option<Phrase> {
    let first = start.clone().next();
    if first.is_none_or(|line| line.bytes.starts_with(b"#")) {
        let cases = counted::cases(games.len());
        return Some(phrase!(
            "read-fewer-cases",
            "the case count is {count}, but the input has {cases}",
            count,
            cases
        ));
    }
    let mut top = start.clone();
    let Ok([balls, width, height]) = case_header(&mut top, 0) else {
        let previous = games.last()?.wall();
        let (number, rows) = (games.len(), counted::rows(previous.height()));
        return has_wall(&start, previous.width(), 1).then(|| {
            phrase!(
                "read-wall-taller",
                "case {number} may have more than the {rows} in its header",
                number,
                rows
            )
        });
    };
    if has_wall(&top, height, width) {
        let header = format!("{balls} {height} {width}");
        return Some(phrase!(
            "read-wall-swapped",
            "width and height look swapped: the width comes first, so write `{header}`",
            header
        ));
    }
    let mut drawn = 0;
    while has_wall(&top, width, 1) {
        top.next();
        drawn += 1;
    }
    let rows = counted::rows(drawn);
    has_case(&top).then(|| {
        phrase!(
            "read-wall-shorter",
            "the next case seems to start here, after only {rows}",
            rows
        )
    })
}

/// What the `lines` after the last of `games` look like.
pub(super) fn remainder(lines: &Lines<'_>, games: &[Game]) -> Option<Phrase> {
    if has_case(lines) {
        let count = games.len();
        return Some(phrase!(
            "read-another-case",
            "another case follows, but the case count is {count}",
            count
        ));
    }
    let last = games.last()?.wall();
    has_wall(lines, last.width(), 1).then(|| {
        phrase!(
            "read-another-wall-row",
            "this looks like one more row, but H is {height}",
            height = last.height()
        )
    })
}

fn has_case(lines: &Lines<'_>) -> bool {
    case(&mut lines.clone(), 0).is_ok()
}

fn has_wall(lines: &Lines<'_>, width: usize, height: usize) -> bool {
    wall(&mut lines.clone(), 0, width, height).is_ok()
}
