use gridfall_model::BoardError;

use crate::mineral::{MAX_SIDE, MAX_THROWS};

/// Why a game cannot be drawn.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// The cave has too many rows or columns.
    #[error(
        "the cave is too large to draw: it is {height} x {width}, \
         and the limit is {MAX_SIDE} rows and {MAX_SIDE} columns"
    )]
    CaveTooLarge {
        /// Its columns.
        width: usize,
        /// Its rows.
        height: usize,
    },
    /// The game has too many throws.
    #[error("the game is too long to draw: it has {0} throws, and the limit is {MAX_THROWS}")]
    TooManyThrows(usize),
    /// The engine refused a move.
    #[error(transparent)]
    Move(#[from] BoardError),
}
