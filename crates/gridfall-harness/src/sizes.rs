use std::ops::RangeInclusive;

use crate::Judge;

/// The sizes that an input may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Columns of a board.
    pub width: RangeInclusive<usize>,
    /// Rows of a board.
    pub height: RangeInclusive<usize>,
    /// Throws or balls of a game.
    pub moves: RangeInclusive<usize>,
    /// Games in a file.
    pub cases: RangeInclusive<usize>,
}

impl Sizes {
    /// A judge's limits.
    pub fn of(judge: Judge) -> Sizes {
        match judge {
            Judge::Mineral | Judge::Mineral2 => Sizes {
                width: 1..=100,
                height: 1..=100,
                moves: 1..=100,
                cases: 1..=1,
            },
            Judge::Bricks => Sizes {
                width: 2..=12,
                height: 2..=15,
                moves: 1..=4,
                cases: 1..=50,
            },
        }
    }
}
