//! The bricks puzzle: balls set off chain blasts in a wall, and the fewest bricks left wins.

mod events;
mod game;
mod input;
mod wall;

pub use events::{Brick, Fall, Flags, Solution, Turn};
pub use game::{Game, write};
#[doc(hidden)]
pub use input::input;
pub use input::read;
pub use wall::Wall;
