//! What must hold of the readers, whatever the bytes.

use std::cell::RefCell;
use std::fmt::Debug;

use gridfall_harness::oracle::Mismatch;
use gridfall_harness::{InputText, Judge};

/// Panics unless a puzzle's reader refuses at a place in the input, or reads what survives writing.
pub fn check(puzzle: &str, bytes: &[u8]) {
    if let Err(mismatch) = read_twice(crate::hardest_judge(puzzle), bytes) {
        let (input, what) = (bytes.escape_ascii(), crate::failure::draw(&mismatch));
        panic!("The {puzzle} reader fails on \"{input}\":\n{what}");
    }
}

fn read_twice(judge: &Judge, bytes: &[u8]) -> Result<(), Mismatch> {
    let read = |bytes: &[u8]| {
        let notes = RefCell::new(Vec::new());
        let on_note = &|note: &_| notes.borrow_mut().push(Clone::clone(note));
        let cases = judge.puzzle.read(InputText { bytes, on_note }, judge);
        cases.map(|cases| (cases, notes.take()))
    };
    let (cases, notes) = match read(bytes) {
        Ok(read) => read,
        Err(error) => return is_inside(bytes, error.line(), error.column(), &error),
    };
    let text = judge.puzzle.write(&cases);
    let again = read(text.as_bytes());
    if again != Ok((cases, Vec::new())) {
        let (written, again) = (("written", &text as _), format!("{again:?}"));
        return Err(Mismatch::of("clean text", written, ("read again", &again)));
    }
    (notes.iter()).try_for_each(|note| is_inside(bytes, note.line(), 1, note))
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
            let (position, length) = (format!("{line}:{column}"), format!("{length:?}"));
            Err(Mismatch::of(
                format_args!("{what:?}"),
                ("position", &position),
                ("line length", &length),
            ))
        }
    }
}
