//! What a shrinker has found so far, and how it tries a candidate.

use std::collections::HashSet;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use gridfall_model::{Rng, Values};

use crate::edit::{Edit, Editor, fingerprint, total_count};

pub(crate) struct Shrinker<'a, F> {
    /// The smallest failing input so far.
    pub(super) input: Vec<Values>,
    /// Which of its cases is being worked on.
    pub(super) index: usize,
    pub(super) editor: Editor,
    /// Says what part of the allowed time has gone.
    pub(super) spent: &'a dyn Fn() -> f64,
    /// What part of the time the random steps may take without finding a smaller case.
    pub(crate) patience: f64,
    pub(super) rng: Rng,
    /// The fingerprints of the inputs that have been tested.
    pub(super) tested: HashSet<u64>,
    still_fails: F,
}

impl<'a, F: AsyncFnMut(&[Values]) -> bool> Shrinker<'a, F> {
    pub(crate) fn new(
        input: Vec<Values>,
        editor: Editor,
        spent: &'a dyn Fn() -> f64,
        still_fails: F,
    ) -> Self {
        Shrinker {
            tested: HashSet::from([fingerprint(&input)]),
            input,
            index: 0,
            editor,
            spent,
            patience: 1.0,
            rng: Rng::seeded(0, 0),
            still_fails,
        }
    }

    pub(super) fn case(&self) -> &Values {
        &self.input[self.index]
    }

    /// Takes an edited case in place of the current one if it is simpler and still fails.
    pub(super) async fn attempt(&mut self, edit: impl Into<Edit>) -> bool {
        let edit = edit.into();
        if self.is_out_of_time() || edit.values == *self.case() {
            return false;
        }
        match self.editor.apply(&edit, &mut self.rng) {
            Some(case) if self.is_simpler(&case) => {
                self.attempt_input(self.input_with(&case)).await
            }
            _ => false,
        }
    }

    /// Takes another input in place of the current one if it still fails.
    pub(super) async fn attempt_input(&mut self, input: Vec<Values>) -> bool {
        let fails = self.fails(&input).await;
        if fails {
            self.input = input;
        }
        fails
    }

    pub(super) fn is_simpler(&self, case: &Values) -> bool {
        self.weight(case) < self.weight(self.case())
    }

    /// What makes one case less simple than another, the most important first.
    fn weight(&self, case: &Values) -> [u128; 5] {
        let mut filled = 0;
        let mut cells = 0;
        let mut numbers = 0;
        case.visit(&mut |part| {
            for grid in &part.grids {
                filled += grid.count() as u128;
                cells += grid.cells.iter().copied().map(u128::from).sum::<u128>();
            }
            for number in &part.numbers {
                numbers += u128::from(number.value.abs_diff(number.simplest()));
            }
        });
        [
            self.editor.size(case) as u128,
            total_count(case) as u128,
            filled,
            cells,
            numbers,
        ]
    }

    /// Copies of the current case change with it: the failure may need the same one twice.
    pub(super) fn input_with(&self, case: &Values) -> Vec<Values> {
        let replaced = |old: &Values| if old == self.case() { case } else { old }.clone();
        self.input.iter().map(replaced).collect()
    }

    pub(super) async fn fails(&mut self, input: &[Values]) -> bool {
        let is_worth_a_run =
            !input.is_empty() && !self.is_out_of_time() && self.tested.insert(fingerprint(input));
        is_worth_a_run && (self.still_fails)(input).await
    }

    pub(super) fn is_out_of_time(&self) -> bool {
        (self.spent)() >= 1.0
    }
}

/// The result of work that never waits.
pub(super) fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("its test answers at once"),
    }
}
