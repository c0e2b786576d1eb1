//! A game as a list of frames: the data that plain text, the viewer and the pages all draw.
//!
//! A puzzle's rules play a game once and record a trace, which becomes the frames. Whatever draws
//! them knows no rule: it takes away, moves and changes the cells that a [`Frame`] names, in the
//! puzzle's [`Look`].
//!
//! **A frame shows the board before its own effects**, with the cells that they concern marked. The
//! next frame shows the result. So a removal and a fall take three frames: one that has `removed`,
//! one that has `motions`, and one that shows the landing and may have no effect at all.

pub(crate) mod choices;
mod from_trace;
pub(crate) mod look;
mod replay;
mod right_play;

pub use choices::{Choices, Menu, Search};
pub use gridfall_model::Cell;
pub use gridfall_model::frame::{Blast, Change, Edge, Frame, Group, Motion, Shot};
pub use look::{Look, Mark, Piece, Sign};
pub use replay::{Line, Mover, Replay};
pub use right_play::Blame;
