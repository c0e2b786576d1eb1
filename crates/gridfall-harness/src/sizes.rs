use std::ops::RangeInclusive;

use crate::Case;

/// The sizes that an input may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// Columns of a board.
    pub width: RangeInclusive<usize>,
    /// Rows of a board.
    pub height: RangeInclusive<usize>,
    /// Moves of a case.
    pub moves: RangeInclusive<usize>,
    /// Cases in an input.
    pub cases: RangeInclusive<usize>,
}

impl Sizes {
    /// No limit at all.
    pub const ANY: Sizes = Sizes {
        width: 1..=usize::MAX,
        height: 1..=usize::MAX,
        moves: 0..=usize::MAX,
        cases: 0..=usize::MAX,
    };

    /// Boards of at least this many columns and rows.
    pub const fn at_least(width: usize, height: usize) -> Sizes {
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

    /// The same with these numbers of cases.
    pub const fn with_cases(self, cases: RangeInclusive<usize>) -> Sizes {
        Sizes { cases, ..self }
    }

    /// Whether a case has one of these sizes.
    pub fn admits(&self, Case { grid, moves, .. }: &Case) -> bool {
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
