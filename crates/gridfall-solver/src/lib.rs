//! Fast, exact solvers for grid puzzles in which cells are destroyed and the rest fall.
//!
//! - [`mineral`]: sticks break a cave, and clusters that come loose fall as rigid pieces.
//! - [`bricks`]: balls set off chain blasts in a wall; leave the fewest bricks.
//! - [`puyo`]: groups of four vanish and the rest fall; count the steps of the chain.
//! - [`shark`]: the best group goes and the board is rotated; add up the score.
//! - [`tiles`]: 2048, in which moves slide and join tiles; make the largest tile.
//! - [`monomino`]: blocks slide into two wells, and full lines score.
//! - [`blizzard`]: beads close up along a spiral, and runs of four burst; add up the score.
//! - [`marbles`]: tilt a board until the red marble drops out alone; take the fewest tilts.
//!
//! Each module has `solve` for a whole game and `read` for the judge's text. The first five have
//! `Play` too, for one move at a time. Everything counts from 0: columns from the left, rows from
//! the floor.

mod bits;
pub mod blizzard;
pub mod bricks;
pub mod marbles;
pub mod mineral;
pub mod monomino;
pub mod puyo;
pub mod shark;
mod solver;
mod stop;
mod switches;
pub mod tiles;

pub use gridfall_model::*;
pub use solver::Solver;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub use switches::Switch;
