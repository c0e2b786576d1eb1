use std::ops::RangeInclusive;

use crate::{Draft, Judge};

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
    /// No limit at all.
    pub(crate) const ANY: Sizes = Sizes {
        width: 1..=usize::MAX,
        height: 1..=usize::MAX,
        moves: 0..=usize::MAX,
        cases: 0..=usize::MAX,
    };

    /// Boards of at least this many columns and rows.
    pub(crate) const fn at_least(width: usize, height: usize) -> Sizes {
        Sizes::boards(width..=usize::MAX, height..=usize::MAX)
    }

    /// Boards of these sizes, with any number of moves and cases.
    pub const fn boards(width: RangeInclusive<usize>, height: RangeInclusive<usize>) -> Sizes {
        Sizes {
            width,
            height,
            ..Sizes::ANY
        }
    }

    /// The same with these numbers of moves.
    pub const fn with_moves(self, moves: RangeInclusive<usize>) -> Sizes {
        Sizes { moves, ..self }
    }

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

    pub(crate) fn admits(&self, Draft { grid, moves }: &Draft) -> bool {
        self.width.contains(&grid.width)
            && self.height.contains(&grid.height)
            && self.moves.contains(&moves.len())
    }

    /// The sizes that are in both, if there are any.
    pub fn and(&self, other: &Sizes) -> Option<Sizes> {
        let both = |a: &RangeInclusive<usize>, b: &RangeInclusive<usize>| {
            Some(*a.start().max(b.start())..=*a.end().min(b.end())).filter(|r| !r.is_empty())
        };
        Some(Sizes {
            width: both(&self.width, &other.width)?,
            height: both(&self.height, &other.height)?,
            moves: both(&self.moves, &other.moves)?,
            cases: both(&self.cases, &other.cases)?,
        })
    }
}
