//! Legal games, for property tests and fuzzers.

use std::{fmt, slice};

use gridfall_harness::{Puzzle, Values, game_of};

/// A game that the puzzle's judge could give, for `arbitrary` and for proptest's `any`.
///
/// Most are small, as those are quick and fail as often. Under proptest a failing one shrinks as a
/// game does under `stress`, and stays legal. With `{:?}` it prints as its input.
#[derive(Clone)]
#[non_exhaustive]
pub struct Legal<P: Puzzle> {
    /// The game.
    pub game: P::Game,
    case: Values,
}

impl<P: Puzzle> Legal<P> {
    /// The game as the judge would give it.
    pub fn input(&self) -> String {
        P::JUDGE.write(slice::from_ref(&self.case))
    }

    pub(crate) fn new(case: Values) -> Legal<P> {
        Legal {
            game: game_of::<P>(&case),
            case,
        }
    }
}

/// proptest shows a failure with `{:#?}`, which gives the input's own lines. It saves one with
/// `{:?}`, which keeps to one line.
impl<P: Puzzle> fmt::Debug for Legal<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if f.alternate() {
            write!(f, "a legal {} input:\n{}", P::NAME, self.input())
        } else {
            self.input().fmt(f)
        }
    }
}

#[cfg(feature = "arbitrary")]
impl<'a, P: Puzzle> arbitrary::Arbitrary<'a> for Legal<P> {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Legal<P>> {
        Legal::arbitrary_take_rest(arbitrary::Unstructured::new(bytes.arbitrary()?))
    }

    fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Legal<P>> {
        Ok(Legal::new(crate::verify::case_of_bytes::<P>(
            bytes.take_rest(),
        )))
    }
}
