//! The puyo puzzle: groups of four or more are removed, the rest fall, and the steps are counted.

mod events;
mod field;
mod game;

pub use crate::bricks::Fall;
pub use events::{Flags, Group, Solution, Turn};
pub use field::{Colour, Field};
#[doc(hidden)]
pub use game::input;
pub use game::{Game, read};
