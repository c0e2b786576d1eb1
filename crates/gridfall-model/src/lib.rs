//! Boards, games and events of two falling-grid puzzles, and their text formats.
//!
//! This crate holds no game logic. `gridfall-solver` and `gridfall-reference` both take its
//! games and report its events, which is all that they have in common.
//!
//! The library counts everything from 0: columns from the left, rows from the floor, throws from
//! the first. Text counts from 1, as the judges do.

pub mod bricks;
mod cell;
mod error;
pub mod limits;
pub mod mineral;

pub use cell::Cell;
pub use error::BoardError;
