//! The mineral puzzle: sticks break a cave, and clusters that come loose fall as rigid pieces.

mod cave;
mod clean;
mod events;
mod game;
mod input;
mod read;

pub use cave::Cave;
pub use events::{Fall, Flags, Solution, Turn};
pub use game::{Game, Side, Throw};
#[doc(hidden)]
pub use input::input;
pub use read::read;
