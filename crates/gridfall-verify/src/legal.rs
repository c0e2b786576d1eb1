//! Legal games from a fuzzer's or proptest's bytes.

use gridfall_harness::{Case, Dice, Judge, Recipe};

/// The case that some bytes draw. Most are small, as those are quick and fail as often.
pub(crate) fn case_from(bytes: &[u8], judge: &'static Judge) -> Case {
    let dice = &mut Dice::from_bytes(bytes);
    let level = dice.few(0, Recipe::LEVELS - 1);
    Recipe::legal(judge).at_level(level).sample(dice).case
}

/// A game that the puzzle's judge could give, for `arbitrary` and for proptest's `any`.
#[cfg(any(feature = "arbitrary", feature = "proptest"))]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Legal<P: crate::Puzzle> {
    /// The game.
    pub game: P::Game,
}

#[cfg(any(feature = "arbitrary", feature = "proptest"))]
impl<P: crate::Puzzle> Legal<P> {
    fn from_bytes(bytes: &[u8]) -> Legal<P> {
        let game = P::game(&case_from(bytes, P::JUDGE));
        Legal { game }
    }
}

#[cfg(feature = "arbitrary")]
impl<'a, P: crate::Puzzle> arbitrary::Arbitrary<'a> for Legal<P> {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Legal<P>> {
        bytes.arbitrary().map(Legal::from_bytes)
    }

    fn arbitrary_take_rest(bytes: arbitrary::Unstructured<'a>) -> arbitrary::Result<Legal<P>> {
        Ok(Legal::from_bytes(bytes.take_rest()))
    }
}

#[cfg(feature = "proptest")]
impl<P: crate::Puzzle> proptest::arbitrary::Arbitrary for Legal<P> {
    type Parameters = ();
    type Strategy = proptest::strategy::BoxedStrategy<Legal<P>>;

    fn arbitrary_with((): ()) -> Self::Strategy {
        use proptest::prelude::{Strategy, any};

        // Eight bytes seed the dice, and the next ones choose the size: lower means smaller.
        let bytes = any::<[u8; 24]>();
        bytes.prop_map(|bytes| Legal::from_bytes(&bytes)).boxed()
    }
}
