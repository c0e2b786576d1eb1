//! The bricks puzzle: balls set off chain blasts in a wall, and the fewest bricks left wins.

mod events;
mod game;
mod wall;

pub use events::{Brick, Fall, Flags, Solution, Turn};
#[doc(hidden)]
pub use game::input;
pub use game::{Game, read, write};
pub use wall::Wall;
