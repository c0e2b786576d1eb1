//! The 2048 puzzle: moves slide the tiles and join equal ones, and the largest tile wins.

mod board;
mod events;
mod game;

pub use board::Board;
pub use events::{Join, Slide, Solution, Turn};
#[doc(hidden)]
pub use game::input;
pub use game::{Direction, Game, read};
