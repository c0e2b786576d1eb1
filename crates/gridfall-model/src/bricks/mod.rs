//! The bricks puzzle: balls set off chain blasts in a wall, and the fewest bricks left wins.

mod clean;
mod events;
mod game;
mod guess;
mod read;
mod wall;

pub use events::{Brick, Fall, Flags, Solution, Turn};
pub use game::{Game, write};
pub use read::read;
pub use wall::Wall;
