//! The random steps, which may add something in order to take more away.

use gridfall_model::Values;

use super::candidates::candidate;
use super::cuts::COARSE;
use super::state::Shrinker;
use crate::edit::Sides;

/// How many runs of the test may go by without a smaller case, for each unit of its size.
const RUNS_PER_CELL: usize = 60;
/// More where the sides are not free: the next size down is then much smaller, and seldom fails.
const RUNS_PER_BOUND_CELL: usize = 150;
/// A few seconds of a compiled program's runs.
const MOST_RUNS: usize = 2_500;
/// Most candidates for a tiny case are illegal or have been seen, and cost no run.
const CANDIDATES_PER_RUN: usize = 4;

impl<F: AsyncFnMut(&[Values]) -> bool> Shrinker<'_, F> {
    /// Walks among failing cases of the current size, and keeps looking for a smaller one.
    pub(super) async fn explore(&mut self) {
        // The last pass, and any other case of the input, need some of the time too.
        let shares = self.input.len() - self.index;
        let spent = (self.spent)();
        let stop = spent + (1.0 - spent) * 0.75 / shares as f64;
        while self.find_smaller(stop).await {
            self.reduce(COARSE).await;
        }
    }

    async fn find_smaller(&mut self, stop: f64) -> bool {
        let stop = stop.min((self.spent)() + self.patience);
        let mut walker = self.case().clone();
        let size = self.editor.size(&walker);
        let runs = MOST_RUNS.min(match self.editor.sides {
            Sides::Free => size * RUNS_PER_CELL,
            _ => size * RUNS_PER_BOUND_CELL,
        });
        let last_run = self.tested.len() + runs;
        for _ in 0..runs * CANDIDATES_PER_RUN {
            if (self.spent)() >= stop || self.tested.len() >= last_run {
                break;
            }
            let candidate = candidate(&self.editor, &walker, &mut self.rng);
            let Some(case) = candidate.filter(|case| self.editor.size(case) <= size) else {
                continue;
            };
            let input = self.input_with(&case);
            if !self.fails(&input).await {
                continue;
            }
            if self.is_simpler(&case) {
                self.input = input;
            }
            if self.editor.size(&case) < size {
                return true;
            }
            walker = case;
        }
        false
    }
}
