//! 2048: moves slide the tiles and join equal ones, and the largest tile wins.
//!
//! On a grid, a tile of 2 to the power `e` is `e`. A move is its place in `Direction::ALL`.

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
pub use puzzle::{Tiles, TilesHard};
