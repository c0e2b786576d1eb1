//! What the readers of all puzzles share.
//!
//! A reader walks the text once. At each line it first tries a fast path, which knows only the
//! judge's spelling of that line and never refuses anything. If that does not match, the general
//! path takes the same line apart into tokens, and alone decides what is tolerated. Both keep
//! byte offsets only: lines and columns are counted when there is something to say. A puzzle whose
//! input is one small board has no fast path.

pub(crate) mod counted;
mod encoding;
mod error;
mod excerpt;
pub(crate) mod fields;
pub(crate) mod header;
mod lines;
mod note;
mod phrase;
pub(crate) mod rows;
pub(crate) mod square;
pub(crate) mod symbol;

pub use encoding::{Decoded, Encoding, decode};
pub(crate) use error::Refusal;
pub use error::{ReadError, ReadErrorKind};
pub use excerpt::Excerpt;
pub(crate) use lines::{Lines, Span};
pub use note::{Note, NoteKind};
pub(crate) use phrase::phrase;
pub use phrase::{Argument, KOREAN, Phrase};

/// What was read, and what was passed over on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The game or games.
    pub value: T,
    /// The text that is no part of them, in the order of its lines.
    pub notes: Vec<Note>,
}

/// What one puzzle makes of the lines of a text.
pub(crate) type Grammar<T> = fn(&mut Lines<'_>, &mut Vec<Note>) -> Result<T, Refusal>;

/// Decodes `bytes` and runs one puzzle's `grammar` over their lines.
pub(crate) fn read<T>(bytes: &[u8], grammar: Grammar<T>) -> Result<Parsed<T>, ReadError> {
    let text = decode(bytes).bytes;
    let mut notes = Vec::new();
    match grammar(&mut Lines::new(&text), &mut notes) {
        Ok(value) => Ok(Parsed { value, notes }),
        Err(refusal) => Err(refusal.locate(&text)),
    }
}
