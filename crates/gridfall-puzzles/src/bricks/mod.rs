//! Bricks: balls set off chains of blasts, and the fewest bricks are to be left.
//!
//! On a grid, a cell is a brick's value. A move is a ball's column.

mod known;
mod messages;
mod oracles;
mod puzzle;
mod rule;
mod shapes;
mod solve;
mod steer;
mod trace;
mod wrong;

pub use oracles::ORACLES;
pub use puzzle::Bricks;
