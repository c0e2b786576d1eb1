//! A short cut for slow tests: most mistakes that need a large case need one thing to be large,
//! such as a drop or a chain. The smallest case in which that thing is as large can be sought at
//! no cost in runs, and only the case that is found is tested.

use gridfall_model::Values;

use super::cuts::COARSE;
use super::state::{Shrinker, at_once};
use crate::profile::Measure;

/// Below this size, random edits do as well.
const WORTHWHILE_SIZE: usize = 20;
/// A measure below this says nothing about a mistake.
const LEAST_MEASURE: usize = 4;
/// The part of the remaining time that one measure may take.
const SHARE: f64 = 0.1;
/// The part of the whole time after which no more measures are followed.
const LAST_START: f64 = 0.5;

impl<F: AsyncFnMut(&[Values]) -> bool> Shrinker<'_, F> {
    pub(super) async fn follow_measures(&mut self) {
        let judge = self.editor.judge;
        let is_worthwhile = |shrinker: &Self| {
            shrinker.editor.size(shrinker.case()) >= WORTHWHILE_SIZE
                && (shrinker.spent)() < LAST_START
        };
        if !is_worthwhile(self) {
            return;
        }
        for measure in judge.profile(self.case()).measures.into_keys() {
            if !is_worthwhile(self) {
                return;
            }
            let value = judge.profile(self.case()).measure(measure);
            if value >= LEAST_MEASURE && self.attempt(self.smallest(measure, value)).await {
                self.reduce(COARSE).await;
            }
        }
    }

    /// The smallest case found in which a measure is still so large.
    fn smallest(&self, measure: Measure, value: usize) -> Values {
        let judge = self.editor.judge;
        let before = (self.spent)();
        let spent = || ((self.spent)() - before) / (SHARE * (1.0 - before));
        let test = async |input: &[Values]| judge.profile(&input[0]).measure(measure) >= value;
        let mut rehearsal =
            Shrinker::new(vec![self.case().clone()], self.editor.clone(), &spent, test);
        at_once(async {
            rehearsal.reduce(COARSE).await;
            rehearsal.explore().await;
        });
        rehearsal.input.remove(0)
    }
}
