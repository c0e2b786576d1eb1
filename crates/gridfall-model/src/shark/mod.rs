//! The shark puzzle: each round removes the best group of blocks, and the board is rotated.

mod board;
mod events;
mod game;
mod input;

pub use crate::bricks::Fall;
pub use board::{Block, Board};
pub use events::{Group, Solution, Turn};
pub use game::Game;
#[doc(hidden)]
pub use input::input;
pub use input::read;
