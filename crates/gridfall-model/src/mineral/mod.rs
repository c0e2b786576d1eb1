//! The mineral puzzle: sticks break a cave, and clusters that come loose fall as rigid pieces.

mod cave;
mod events;
mod game;

pub use cave::Cave;
pub use events::{Fall, Flags, Solution, Turn};
pub use game::{Game, Side, Throw};
