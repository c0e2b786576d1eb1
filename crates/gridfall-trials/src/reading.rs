//! What must hold of the readers, whatever the bytes.

use std::cell::RefCell;
use std::fmt::Debug;

use gridfall_harness::oracle::Mismatch;
use gridfall_harness::{InputText, Judge};
use gridfall_puzzles::hardest_judges;

use crate::disagreement::draw;

/// Panics unless a puzzle's reader refuses at a place in the input, or reads what survives writing.
pub fn check(puzzle: &str, bytes: &[u8]) {
    let judge = hardest_judges().find(|judge| judge.family == puzzle);
    if let Err(mismatch) = read_twice(judge.expect("a puzzle has this name"), bytes) {
        let input = bytes.escape_ascii();
        panic!(
            "The {puzzle} reader fails on \"{input}\":\n{}",
            draw(&mismatch)
        );
    }
}

fn read_twice(judge: &Judge, bytes: &[u8]) -> Result<(), Mismatch> {
    let read = |bytes: &[u8]| {
        let notes = RefCell::new(Vec::new());
        let on_note = &|note: &_| notes.borrow_mut().push(Clone::clone(note));
        let cases = judge.read(InputText { bytes, on_note });
        cases.map(|cases| (cases, notes.take()))
    };
    let (cases, notes) = match read(bytes) {
        Ok(read) => read,
        Err(error) => return is_inside(bytes, error.line(), error.column(), &error),
    };
    let text = judge.write(&cases);
    let again = read(text.as_bytes());
    if again != Ok((cases, Vec::new())) {
        let again = format!("{again:?}");
        return Err(Mismatch::new(
            "clean text",
            ("written", text),
            ("read again", again),
        ));
    }
    notes
        .iter()
        .try_for_each(|note| is_inside(bytes, note.line(), 1, note))
}

/// A position may be one past the end of its line. A character takes at least a byte.
fn is_inside(bytes: &[u8], line: usize, column: usize, what: &dyn Debug) -> Result<(), Mismatch> {
    let text: String = bytes.iter().copied().map(char::from).collect();
    let text = text.replace("\r\n", "\n");
    let mut lines = text.split(['\r', '\n']).map(|line| line.chars().count());
    // In UTF-16, a byte that looks like a line break may be half of any character.
    let may_be_utf16 = bytes.contains(&0) || matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let length = line.checked_sub(1).and_then(|index| lines.nth(index));
    match length.map(|length| if may_be_utf16 { bytes.len() } else { length }) {
        Some(length) if (1..=length + 1).contains(&column) => Ok(()),
        length => {
            let position = format!("{line}:{column}");
            let length = format!("{length:?}");
            Err(Mismatch::new(
                format_args!("{what:?}"),
                ("position", position),
                ("line length", length),
            ))
        }
    }
}
