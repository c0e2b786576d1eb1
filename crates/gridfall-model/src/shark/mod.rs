//! The shark puzzle: each round removes the best group of blocks, and the board is rotated.

mod board;
mod events;
mod game;

pub use crate::bricks::Fall;
pub use board::{Block, Board};
pub use events::{Group, Solution, Turn};
#[doc(hidden)]
pub use game::input;
pub use game::{Game, read};
