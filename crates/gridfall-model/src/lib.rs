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
//! Each puzzle's `read` takes text as people save it: any line ending, UTF-8, UTF-16 after its
//! byte-order mark, any Unicode space, commas, brackets and quotes, blank lines, `//` comments,
//! letters in either case, and rows of single characters with or without spaces. A title, extra
//! heights and lines after the last case are passed over with a [`Note`]. Anything else is a
//! [`ReadError`]; nothing is guessed.

pub mod blizzard;
mod board;
pub mod bricks;
mod cell;
mod decode;
mod error;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod frame;
mod grid;
mod grid_edits;
pub mod limits;
pub mod marbles;
mod messages;
pub mod mineral;
pub mod monomino;
pub mod puyo;
mod rng;
pub mod shark;
mod text;
pub mod tiles;
mod trace;
mod words;

pub use cell::Cell;
#[doc(hidden)]
pub use decode::decode;
pub use error::BoardError;
pub use format::{Bounds, Cells, Format, FormatError};
#[doc(hidden)]
pub use format::{Fitting, Size, Values};
pub use grid::{Grid, Point, neighbours};
pub use rng::Rng;
pub use text::error::{ReadError, ReadErrorKind};
#[doc(hidden)]
pub use text::excerpt::Excerpt;
pub use text::note::{Note, NoteKind, Parsed};
#[doc(hidden)]
pub use trace::{Detail, Entry};
pub use trace::{Step, Trace};
#[doc(hidden)]
pub use words::{Argument, Catalogue, Locale, Message};
