//! gridfall's own puzzles. Only `Legal<P>` needs their types: elsewhere their constants will do.

pub use gridfall_harness::Puzzle;
pub use gridfall_puzzles::blizzard::Blizzard;
pub use gridfall_puzzles::bricks::Bricks;
pub use gridfall_puzzles::marbles::Marbles;
pub use gridfall_puzzles::mineral::{Mineral, Mineral2};
pub use gridfall_puzzles::monomino::{Monomino, MonominoHard};
pub use gridfall_puzzles::puyo::Puyo;
pub use gridfall_puzzles::shark::Shark;
pub use gridfall_puzzles::tiles::{Tiles, TilesHard};
