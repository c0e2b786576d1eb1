//! proptest's side of [`Legal`].

use std::marker::PhantomData;

use gridfall_harness::{Editor, Puzzle, Shrinking};
use proptest::arbitrary::Arbitrary;
use proptest::prelude::any;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::legal::Legal;
use crate::verify::case_of_bytes;

/// The strategy of `any::<Legal<P>>()`.
#[derive(Clone, Copy, Debug)]
pub struct LegalStrategy<P>(PhantomData<P>);

/// A legal game that shrinks by losing rows, columns, items and values.
#[derive(Debug)]
pub struct LegalTree<P> {
    shrinking: Shrinking,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Arbitrary for Legal<P> {
    type Parameters = ();
    type Strategy = LegalStrategy<P>;

    fn arbitrary_with((): ()) -> LegalStrategy<P> {
        LegalStrategy(PhantomData)
    }
}

impl<P: Puzzle> Strategy for LegalStrategy<P> {
    type Tree = LegalTree<P>;
    type Value = Legal<P>;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = any::<u64>().new_tree(runner)?.current();
        let case = case_of_bytes::<P>(&seed.to_be_bytes());
        let most_tests = runner.config().max_shrink_iters();
        Ok(LegalTree {
            shrinking: Shrinking::new(case, Editor::new(P::JUDGE, true), most_tests),
            puzzle: PhantomData,
        })
    }
}

/// proptest calls `simplify` after a case that failed, and `complicate` after one that passed.
impl<P: Puzzle> ValueTree for LegalTree<P> {
    type Value = Legal<P>;

    fn current(&self) -> Legal<P> {
        Legal::new(self.shrinking.current().clone())
    }

    fn simplify(&mut self) -> bool {
        self.shrinking.advance(true)
    }

    fn complicate(&mut self) -> bool {
        self.shrinking.advance(false)
    }
}
