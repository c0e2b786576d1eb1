//! Shark: each round removes the best group of blocks, and the board turns.

mod cells;
mod edit;
mod known;
mod look;
mod messages;
mod oracles;
mod puzzle;
mod rule;
mod shapes;
mod steer;
#[cfg(test)]
mod tests;
mod trace;
mod wrong;

pub use oracles::ORACLES;
pub use puzzle::Shark;
