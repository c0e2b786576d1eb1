//! A game as a list of frames.

/// What to show.
#[derive(Debug, Default)]
pub struct Choices {}

/// A game, ready to be drawn.
#[derive(Debug)]
pub struct Replay {}
