//! One case as frames, in each of the ways that it is played.

use gridfall_model::Grid;
use gridfall_model::frame::Frame;

use super::choices::Menu;
use super::look::Look;

/// One case, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Replay {
    /// How its cells are drawn.
    pub look: Look,
    /// The board before the first move. 0 is an empty cell; the look says what the others are.
    pub start: Grid,
    /// One play from that board or, with the user's own moves, theirs and then the best. A page
    /// shows two side by side, move for move.
    pub lines: Vec<Line>,
    /// How many cases the input has.
    pub cases: usize,
    /// The moves that a user may choose from, if the puzzle has choices.
    pub menu: Option<Menu>,
}

/// One way in which a game goes.
#[derive(Clone, Debug)]
pub struct Line {
    /// Who chose its moves.
    pub mover: Mover,
    /// The start, the frames of each move, and the end.
    pub frames: Vec<Frame>,
}

/// Who chose the moves of a [`Line`]. It is named above the board, so no caption has to say so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mover {
    /// The input or the rules fix them.
    Nobody,
    /// They are [`Choices::moves`](super::Choices::moves).
    User,
    /// A search that ran to its end.
    Best,
    /// A search that ran out of its budget, so there may be a better line.
    BestFound,
}
