//! The puyo puzzle: groups of four or more are removed, the rest fall, and the steps are counted.

mod events;
mod field;
mod game;
pub(crate) mod read;

pub use crate::bricks::Fall;
pub use events::{Flags, Group, Solution, Turn};
pub use field::{Colour, Field};
pub use game::Game;
pub use read::read;
