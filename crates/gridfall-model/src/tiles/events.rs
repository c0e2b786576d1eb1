use super::game::Direction;
use crate::cell::Cell;

/// A tile that moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slide {
    /// Where it was.
    pub from: Cell,
    /// Where it stopped or, if it joined another tile, where the two became one.
    pub to: Cell,
    /// Its value before any join.
    pub value: u64,
}

/// Two equal tiles that became one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Join {
    /// Where the new tile is after the move.
    pub cell: Cell,
    /// The value of the new tile.
    pub value: u64,
}

/// What one move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The move.
    pub direction: Direction,
    /// The tiles that moved, in the order of the cells that they left. A tile that stayed is not
    /// listed, even if another joined it. There is none if the move changed nothing.
    pub slides: Vec<Slide>,
    /// The joins, in the order of their cells.
    pub joins: Vec<Join>,
    /// The largest tile on the board afterwards, or 0 if there is none.
    pub largest: u64,
}

impl Turn {
    #[doc(hidden)]
    pub fn new(
        direction: Direction,
        mut slides: Vec<Slide>,
        mut joins: Vec<Join>,
        largest: u64,
    ) -> Turn {
        slides.sort_unstable();
        joins.sort_unstable();
        Turn {
            direction,
            slides,
            joins,
            largest,
        }
    }
}

/// The best play found for a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile on the board after `moves`, or 0 if there is none.
    pub largest: u64,
    /// The moves to make. Only moves that change the board are listed, so there may be fewer than
    /// the game allows. Which of several best lines this is may change between releases.
    pub moves: Vec<Direction>,
    /// Whether no play makes a larger tile. It is false only if the search was stopped early.
    pub optimal: bool,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(largest: u64, moves: Vec<Direction>, optimal: bool) -> Solution {
        Solution {
            largest,
            moves,
            optimal,
        }
    }
}
