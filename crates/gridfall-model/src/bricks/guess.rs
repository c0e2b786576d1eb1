//! Guesses at what a bricks file was meant to be. They change messages, never what is read.

use super::Game;
use super::read::{case, case_header, wall};
use crate::text::{Lines, counted};

/// Why the case after `games`, which begins at `start`, cannot be read.
pub(super) fn cause(start: Lines<'_>, games: &[Game], count: usize) -> Option<String> {
    let first = start.clone().next();
    if first.is_none_or(|line| line.bytes.starts_with(b"#")) {
        let cases = counted(games.len(), "case");
        return Some(format!(
            "the case count is {count}, but the input has {cases}"
        ));
    }
    let mut top = start.clone();
    let Ok([balls, width, height]) = case_header(&mut top, 0) else {
        let previous = games.last()?.wall();
        let (number, rows) = (games.len(), counted(previous.height(), "row"));
        return has_wall(&start, previous.width(), 1)
            .then(|| format!("case {number} may have more than the {rows} in its header"));
    };
    if has_wall(&top, height, width) {
        let header = format!("{balls} {height} {width}");
        return Some(format!(
            "width and height look swapped: the width comes first, so write `{header}`"
        ));
    }
    let mut drawn = 0;
    while has_wall(&top, width, 1) {
        top.next();
        drawn += 1;
    }
    let rows = counted(drawn, "row");
    has_case(&top).then(|| format!("the next case seems to start here, after only {rows}"))
}

/// What the `lines` after the last of `games` look like, as the end of a sentence.
pub(super) fn remainder(lines: &Lines<'_>, games: &[Game]) -> Option<String> {
    if has_case(lines) {
        let count = games.len();
        return Some(format!(
            "; another case follows, but the case count is {count}"
        ));
    }
    let last = games.last()?.wall();
    has_wall(lines, last.width(), 1)
        .then(|| format!("; this looks like one more row, but H is {}", last.height()))
}

fn has_case(lines: &Lines<'_>) -> bool {
    case(&mut lines.clone(), 0).is_ok()
}

fn has_wall(lines: &Lines<'_>, width: usize, height: usize) -> bool {
    wall(&mut lines.clone(), 0, width, height).is_ok()
}
