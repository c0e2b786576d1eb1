//! A short cut for slow tests: most mistakes that need a large board need one thing to be large,
//! such as a drop or a chain. The smallest board on which that thing is as large can be sought at
//! no cost in runs, and only the board that is found is tested.

use super::{Bounds, COARSE, Shrinker, at_once};
use crate::Case;

/// Below this many cells, random edits do as well.
const WORTHWHILE_SIZE: usize = 20;
/// A measure below this says nothing about a mistake.
const TELLING: usize = 4;
/// The part of the remaining time that one measure may take.
const SHARE: f64 = 0.1;

impl<F: AsyncFnMut(&[Case]) -> bool> Shrinker<'_, F> {
    pub(super) async fn follow_measures(&mut self) {
        let Bounds { puzzle, edits, .. } = self.bounds;
        let measures = puzzle.reach(self.case()).measures;
        for (which, value) in measures.into_iter().enumerate() {
            let is_as_large = |case: &Case| puzzle.reach(case).measures[which] >= value;
            if value >= TELLING
                && edits.size(self.case()) >= WORTHWHILE_SIZE
                && !self.is_out_of_time()
                && is_as_large(self.case())
                && (self.attempt(smallest(self.case(), self.bounds, &is_as_large))).await
            {
                self.reduce(COARSE).await;
            }
        }
    }
}

fn smallest(case: &Case, bounds: Bounds, is_as_large: &dyn Fn(&Case) -> bool) -> Case {
    let before = (bounds.spent)();
    let spent = &|| ((bounds.spent)() - before) / (SHARE * (1.0 - before));
    let test = async |input: &[Case]| is_as_large(&input[0]);
    let mut rehearsal = Shrinker::new(vec![case.clone()], Bounds { spent, ..bounds }, test);
    at_once(async {
        rehearsal.reduce(COARSE).await;
        rehearsal.explore().await;
    });
    rehearsal.input.remove(0)
}
