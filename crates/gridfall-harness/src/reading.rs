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

/// A position may be one past the end. These bounds hold in every encoding: each line break has
/// one of these bytes, and a character takes at least a byte.
fn is_inside(bytes: &[u8], line: usize, column: usize, what: &dyn Debug) -> Verdict {
    let lines = 1 + bytes.iter().filter(|byte| b"\n\r".contains(byte)).count();
    let columns = (bytes.len() + 2).saturating_sub(line);
    if (1..=lines).contains(&line) && (1..=columns).contains(&column) {
        return Ok(());
    }
    let (bounds, found) = (format!("{lines}:{columns}"), format!("{line}:{column}"));
    Err(Mismatch::of(
        format_args!("{what:?}"),
        ("at most", &bounds),
        ("position", &found),
    ))
}
