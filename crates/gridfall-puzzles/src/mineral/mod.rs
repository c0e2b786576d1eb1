//! Mineral: sticks break a cave, and clusters that come loose fall as rigid pieces.
//!
//! On a grid, a mineral is a 1.

mod check;
mod edit;
mod events;
mod known;
mod look;
mod messages;
mod oracles;
mod promises;
mod puzzle;
mod rule;
mod shapes;
mod solve;
#[cfg(test)]
mod tests;
mod throws;
mod trace;
mod wrong;

pub use oracles::ORACLES;
pub use puzzle::{Mineral, Mineral2};
