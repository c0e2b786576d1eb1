//! The tolerant reader of any format.
//!
//! `reader` gives a format its values from a text, and alone decides what is tolerated inside a
//! game. `document` runs it, and then asks `hints` why it failed, or `leftover` what else the text
//! holds. All keep byte offsets only: lines and columns are counted when there is something to say.

mod board;
mod cells;
pub(crate) mod document;
pub(crate) mod error;
pub(crate) mod excerpt;
mod grammar;
mod hints;
mod leftover;
mod line_numbers;
pub(crate) mod note;
mod number;
pub(crate) mod reader;
pub(crate) mod span;
mod title;

pub(crate) use error::ReadError;
pub(crate) use note::Parsed;
