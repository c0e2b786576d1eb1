use crate::bricks::Fall;
use crate::cell::Cell;

/// Two or more blocks that are connected by edges: some of one colour, and any rainbows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The colour.
    pub colour: u8,
    /// The cells of all its blocks, rainbows too, in order.
    pub cells: Vec<Cell>,
    /// How many of them are rainbows. A rainbow can be in groups of several colours.
    pub rainbows: usize,
    /// Its topmost, then leftmost, coloured block.
    pub anchor: Cell,
}

impl Group {
    #[doc(hidden)]
    pub fn new(colour: u8, mut cells: Vec<Cell>, rainbows: usize, anchor: Cell) -> Group {
        cells.sort_unstable();
        Group {
            colour,
            cells,
            rainbows,
            anchor,
        }
    }
}

/// What one round did: a group went, the blocks fell, the board rotated, and they fell again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Every group on the board when the round began, in the order of their anchors' cells.
    pub groups: Vec<Group>,
    /// The place in `groups` of the one that was removed.
    pub chosen: usize,
    /// What this round scored: the square of that group's size.
    pub score: usize,
    /// The blocks that fell after the removal, in the order of the cells that they left.
    pub falls_before_rotation: Vec<Fall>,
    /// The same after the board was rotated a quarter anticlockwise, in cells of the rotated board.
    pub falls_after_rotation: Vec<Fall>,
}

impl Turn {
    /// `chosen` is a place in `groups` as they are given.
    #[doc(hidden)]
    pub fn new(
        mut groups: Vec<Group>,
        chosen: usize,
        score: usize,
        mut falls_before_rotation: Vec<Fall>,
        mut falls_after_rotation: Vec<Fall>,
    ) -> Turn {
        let anchor = groups[chosen].anchor;
        groups.sort_by_key(|group| group.anchor);
        falls_before_rotation.sort_unstable();
        falls_after_rotation.sort_unstable();
        Turn {
            chosen: groups.partition_point(|group| group.anchor < anchor),
            groups,
            score,
            falls_before_rotation,
            falls_after_rotation,
        }
    }
}

/// How a game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The total score of all rounds.
    pub score: usize,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(score: usize) -> Solution {
        Solution { score }
    }
}
