use super::field::Colour;
use crate::bricks::Fall;
use crate::cell::Cell;

/// Four or more puyos of one colour that are connected by edges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub colour: Colour,
    /// Their cells, in order.
    pub cells: Vec<Cell>,
}

impl Group {
    #[doc(hidden)]
    pub fn new(colour: Colour, mut cells: Vec<Cell>) -> Group {
        cells.sort_unstable();
        Group { colour, cells }
    }
}

/// What one step did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The groups that were removed, in the order of their first cells. There is at least one.
    pub groups: Vec<Group>,
    /// The puyos that fell afterwards, in the order of the cells that they left.
    pub falls: Vec<Fall>,
}

impl Turn {
    #[doc(hidden)]
    pub fn new(mut groups: Vec<Group>, mut falls: Vec<Fall>) -> Turn {
        groups.sort_by(|a, b| a.cells.cmp(&b.cells));
        falls.sort_unstable();
        Turn { groups, falls }
    }
}

/// Which of the judge's promises a game broke. The game has one answer all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// A puyo stood above a gap before the first step.
    pub loose_at_start: bool,
}

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number of steps, 0 to 18.
    pub steps: usize,
    /// The promises that the game broke.
    pub flags: Flags,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(steps: usize, flags: Flags) -> Solution {
        Solution { steps, flags }
    }
}
