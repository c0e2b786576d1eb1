//! The puyo puzzle: groups of four or more are removed, the rest fall, and the steps are counted.

mod events;
mod field;
mod game;
mod input;

pub use crate::bricks::Fall;
pub use events::{Flags, Group, Solution, Turn};
pub use field::{Colour, Field};
pub use game::Game;
#[doc(hidden)]
pub use input::input;
pub use input::read;
