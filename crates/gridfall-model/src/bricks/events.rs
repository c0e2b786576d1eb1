use crate::cell::Cell;

/// A brick that was set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Brick {
    /// Where it was.
    pub cell: Cell,
    /// Its value, 1 to 9. It reaches one cell fewer than that in each direction.
    pub value: u8,
}

/// One brick's fall after a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fall {
    /// Where it was before the fall.
    pub cell: Cell,
    /// How many rows it fell: at least one.
    pub distance: usize,
}

/// What one ball did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The column that it dropped into.
    pub column: usize,
    /// The chain, wave by wave: first the brick that the ball met, then those that the wave
    /// before set off, each wave in order. There is no wave if the column was empty.
    pub waves: Vec<Vec<Brick>>,
    /// The bricks that fell afterwards, in order.
    pub falls: Vec<Fall>,
    /// The number of bricks left.
    pub remaining: usize,
}

impl Turn {
    #[doc(hidden)]
    pub fn new(
        column: usize,
        mut waves: Vec<Vec<Brick>>,
        mut falls: Vec<Fall>,
        remaining: usize,
    ) -> Turn {
        waves.iter_mut().for_each(|wave| wave.sort_unstable());
        falls.sort_unstable();
        Turn {
            column,
            waves,
            falls,
            remaining,
        }
    }
}

/// Which of the judge's promises a game broke. The game has one answer all the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// A brick stood above a gap before the first ball.
    pub loose_at_start: bool,
}

/// The best play found for a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The number of bricks that `columns` leaves.
    pub remaining: usize,
    /// Where to drop the balls. Only balls that hit something are listed, so there may be fewer
    /// than the game allows. Which of several best sequences this is may change between releases.
    pub columns: Vec<usize>,
    /// Whether no play leaves fewer. It is false only if the search was stopped early.
    pub optimal: bool,
    /// The promises that the game broke.
    pub flags: Flags,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(remaining: usize, columns: Vec<usize>, optimal: bool, flags: Flags) -> Solution {
        Solution {
            remaining,
            columns,
            optimal,
            flags,
        }
    }
}
