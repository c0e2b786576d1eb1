//! Boards, games and events of falling-grid puzzles, and their text formats.
//!
//! This crate holds no game logic. `gridfall-solver` and `gridfall-reference` both take its
//! games and report its events, which is all that they have in common.
//!
//! The library counts everything from 0: columns from the left, rows from the floor, throws from
//! the first. Text counts from 1, as the judges do.
//!
//! # Untidy text
//!
//! Each puzzle's `read` takes text as people save it: any line ending, a byte-order mark, UTF-16,
//! any Unicode space, commas, blank lines, `//` comments, letters in either case, and rows of
//! single characters with or without spaces. A title, extra heights and lines after the last case
//! are passed over with a [`Note`]. Anything else is a [`ReadError`]; nothing is guessed.

pub mod bricks;
mod cell;
mod error;
mod grid;
pub mod limits;
pub mod mineral;
mod mix_up;
pub mod puyo;
pub mod shark;
mod text;
pub mod tiles;

pub use cell::Cell;
pub use error::BoardError;
#[doc(hidden)]
pub use text::{Argument, Decoded, Encoding, Excerpt, KOREAN, Phrase, decode};
pub use text::{Note, NoteKind, Parsed, ReadError, ReadErrorKind};
