//! The 2048 puzzle: moves slide the tiles and join equal ones, and the largest tile wins.

mod board;
mod events;
mod game;
mod input;

pub use board::Board;
pub use events::{Join, Slide, Solution, Turn};
pub use game::{Direction, Game};
#[doc(hidden)]
pub use input::input;
pub use input::read;
