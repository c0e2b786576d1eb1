//! The sizes of inputs, and the classes into which a hunt divides them.

use std::ops::RangeInclusive;

/// The sizes that an input may have.
#[derive(Clone, Debug, PartialEq)]
pub struct Sizes {
    /// Columns of a board. A puzzle with no board has 1.
    pub width: RangeInclusive<usize>,
    /// Rows of a board. A puzzle with no board has 1.
    pub height: RangeInclusive<usize>,
    /// The first count of a case, such as that of its moves. A puzzle with none has 0.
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

    /// The sizes that are in both, if there are any.
    pub fn and(&self, other: &Sizes) -> Option<Sizes> {
        let both = self.nearest(other);
        (other.nearest(self) == both).then_some(both)
    }

    /// Those of these sizes that are nearest to the wanted ones.
    pub fn nearest(&self, wanted: &Sizes) -> Sizes {
        let nearest = |own: &RangeInclusive<usize>, wanted: &RangeInclusive<usize>| {
            let clamp = |end: &usize| *end.min(own.end()).max(own.start());
            clamp(wanted.start())..=clamp(wanted.end())
        };
        Sizes {
            width: nearest(&self.width, &wanted.width),
            height: nearest(&self.height, &wanted.height),
            moves: nearest(&self.moves, &wanted.moves),
            cases: nearest(&self.cases, &wanted.cases),
        }
    }
}

/// A class of sizes, and how much of a hunt goes to it.
#[derive(Debug)]
pub struct SizeClass {
    /// Its sizes. It gets the judge's nearest to them.
    pub sizes: Sizes,
    /// Its share of a hunt's time, relative to the other classes.
    pub share: u32,
    /// How many of its cases are in the fixed set.
    pub fixed: usize,
    /// Whether one case can take a slow program seconds. Such a class starts late.
    pub is_costly: bool,
    /// How many candidates compete for each place, by what they reach.
    pub candidates: usize,
    /// So many times as many compete where the choices are kept, since nobody waits for those.
    pub care: usize,
    /// The one shape of its cases, if they are not of all.
    pub shape: Option<&'static str>,
}

/// Whatever a judge's most is.
const MOST: usize = usize::MAX;

impl SizeClass {
    /// For a puzzle that lists none. Most mistakes show on a tiny input, where a test costs least,
    /// so the counts fall as the sizes grow.
    pub const USUAL: &[SizeClass] = &[
        SizeClass::new([1..=3, 1..=3, 0..=3], 2, 200),
        SizeClass::new([2..=5, 2..=5, 2..=7], 5, 800),
        SizeClass::new([4..=8, 4..=8, 5..=14], 4, 600),
        SizeClass::new([7..=16, 7..=16, 10..=40], 3, 300),
        SizeClass::new([10..=50, 10..=50, 30..=400], 2, 80).costly(),
        SizeClass::new([1..=MOST, 1..=MOST, 0..=MOST], 1, 10).costly(),
        SizeClass::new([MOST..=MOST, MOST..=MOST, MOST..=MOST], 1, 10).costly(),
    ];

    /// A class of these widths, heights and numbers of moves.
    pub const fn new(
        [width, height, moves]: [RangeInclusive<usize>; 3],
        share: u32,
        fixed: usize,
    ) -> SizeClass {
        SizeClass {
            sizes: Sizes::boards(width, height).with_moves(moves),
            share,
            fixed,
            is_costly: false,
            // Drawing and playing four takes about as long as running a compiled program once.
            candidates: 4,
            care: 1,
            shape: None,
        }
    }

    /// A class of a puzzle that has no moves.
    pub const fn boards(
        width: RangeInclusive<usize>,
        height: RangeInclusive<usize>,
        share: u32,
        fixed: usize,
    ) -> SizeClass {
        SizeClass::new([width, height, 0..=0], share, fixed)
    }

    /// The same, marked as costly. Its cases are taken as they are drawn.
    pub const fn costly(self) -> SizeClass {
        SizeClass {
            is_costly: true,
            ..self.best_of(1)
        }
    }

    /// The same with so many candidates for each place.
    pub const fn best_of(self, candidates: usize) -> SizeClass {
        SizeClass { candidates, ..self }
    }

    /// The same with so many times as many candidates where the choices are kept.
    pub const fn with_care(self, care: usize) -> SizeClass {
        SizeClass { care, ..self }
    }

    /// The same with cases of one shape, which must suit its sizes.
    pub const fn only(self, shape: &'static str) -> SizeClass {
        SizeClass {
            shape: Some(shape),
            ..self
        }
    }
}
