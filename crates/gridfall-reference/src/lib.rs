//! Naive solvers for falling-grid puzzles, written to be checked by eye.
//!
//! They are slow on purpose: plain grids, a full flood fill after each change, one row of falling
//! at a time, and every sequence of moves. Their job is to be the answer that other solvers are
//! compared with. For speed use `gridfall-solver`, which has the same functions and reports the
//! same events, and shares no game logic with this crate.

pub mod blizzard;
pub mod bricks;
mod grid;
pub mod marbles;
pub mod mineral;
pub mod monomino;
pub mod puyo;
pub mod shark;
pub mod tiles;

pub use gridfall_model::{BoardError, Cell};
