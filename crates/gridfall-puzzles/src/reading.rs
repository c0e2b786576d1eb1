//! What must hold of the readers, whatever the bytes.

use std::fmt::Debug;

use gridfall_model::{Parsed, ReadError, bricks, mineral};

use crate::oracle::{Mismatch, Verdict, same};

/// The mineral reader refuses at a place in the input, or reads what survives writing.
pub fn mineral(bytes: &[u8]) -> Verdict {
    check(bytes, mineral::read, mineral::Game::to_string)
}

/// The bricks reader refuses at a place in the input, or reads what survives writing.
pub fn bricks(bytes: &[u8]) -> Verdict {
    check(bytes, bricks::read, |games| bricks::write(games))
}

fn check<T: PartialEq + Debug>(
    bytes: &[u8],
    read: fn(&[u8]) -> Result<Parsed<T>, ReadError>,
    write: fn(&T) -> String,
) -> Verdict {
    match read(bytes) {
        Ok(parsed) => {
            let text = write(&parsed.value);
            let again = match read(text.as_bytes()) {
                Ok(again) if again.value == parsed.value && again.notes.is_empty() => {
                    write(&again.value)
                }
                other => format!("{other:?}"),
            };
            same("clean text", ("written", &text), ("read again", &again))?;
            parsed
                .notes
                .iter()
                .try_for_each(|note| is_inside(bytes, note.line(), 1, note))
        }
        Err(error) => is_inside(bytes, error.line(), error.column(), &error),
    }
}

/// A position may be one past the end of its line. A character takes at least a byte.
fn is_inside(bytes: &[u8], line: usize, column: usize, what: &dyn Debug) -> Verdict {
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
