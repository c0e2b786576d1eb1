//! Makes a failing input small, with few runs of the test.
//!
//! Whole moves, rows and columns go first, in halves and then in ever smaller pieces. That ends
//! in a local minimum, which random edits and fresh, smaller cases then try to leave. Single
//! cells come last: they cost the most runs and do not make the board smaller.
//!
//! The test is an `async` closure only so that a [`Hunt`](crate::Hunt) can pause here until its
//! front end has run the program.

mod cuts;
mod explore;
mod measures;
mod reduce;

use std::collections::HashSet;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use crate::case::fingerprint;
use crate::{Case, Edits, Judge, Puzzle};
use cuts::{COARSE, Cuts, FINE};

/// The smallest input found on which `still_fails` holds, starting from one on which it does.
///
/// With a judge, every input tested is legal. None is tested twice, and none once `spent`, which
/// says what part of the allowed time has gone, reaches 1. If it stays at 0, the result depends
/// only on the input and the test.
pub fn shrink(
    input: Vec<Case>,
    puzzle: &'static dyn Puzzle,
    judge: Option<&'static Judge>,
    spent: &dyn Fn() -> f64,
    mut still_fails: impl FnMut(&[Case]) -> bool,
) -> Vec<Case> {
    let still_fails: &mut dyn FnMut(&[Case]) -> bool = &mut still_fails;
    shrink_at_once(input, Bounds::new(puzzle, judge, spent), still_fails)
}

/// Apart from [`shrink`], so that it is compiled once for all callers.
fn shrink_at_once(
    input: Vec<Case>,
    bounds: Bounds,
    still_fails: &mut dyn FnMut(&[Case]) -> bool,
) -> Vec<Case> {
    at_once(Shrinker::new(input, bounds, async |it: &[Case]| still_fails(it)).finish())
}

/// The result of work that never waits.
fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("its test answers at once"),
    }
}

/// What a shrinker may try, and for how long.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    puzzle: &'static dyn Puzzle,
    edits: &'static Edits,
    judge: Option<&'static Judge>,
    spent: &'a dyn Fn() -> f64,
    /// What part of the time the random steps may take without finding a smaller board.
    pub(crate) patience: f64,
}

impl<'a> Bounds<'a> {
    pub(crate) fn new(
        puzzle: &'static dyn Puzzle,
        judge: Option<&'static Judge>,
        spent: &'a dyn Fn() -> f64,
    ) -> Bounds<'a> {
        Bounds {
            puzzle,
            edits: puzzle.edits,
            judge,
            spent,
            patience: 1.0,
        }
    }

    fn mend(&self, case: Case) -> Option<Case> {
        let has_cells = case.area() > 0;
        has_cells.then(|| self.puzzle.mend(case, self.judge))?
    }
}

pub(crate) struct Shrinker<'a, F> {
    /// The smallest failing input so far.
    input: Vec<Case>,
    /// Which of its cases is being worked on.
    index: usize,
    bounds: Bounds<'a>,
    still_fails: F,
    tested: HashSet<u64>,
}

impl<'a, F: AsyncFnMut(&[Case]) -> bool> Shrinker<'a, F> {
    pub(crate) fn new(input: Vec<Case>, bounds: Bounds<'a>, still_fails: F) -> Self {
        Shrinker {
            tested: HashSet::from([fingerprint(&input)]),
            input,
            index: 0,
            bounds,
            still_fails,
        }
    }

    /// Takes every step, and gives the smallest failing input.
    pub(crate) async fn finish(mut self) -> Vec<Case> {
        self.reduce_input(COARSE).await;
        for index in 0..self.input.len() {
            self.index = index;
            self.follow_measures().await;
            self.explore().await;
        }
        self.reduce_input(FINE).await;
        self.input
    }

    /// One case may be needed only for what it leaves behind for the next, so making either
    /// smaller can free the other.
    async fn reduce_input(&mut self, pieces: usize) {
        loop {
            let before = self.input.clone();
            self.drop_cases().await;
            if self.input.len() > 1 {
                self.cut_together(pieces).await;
            }
            for index in 0..self.input.len() {
                self.index = index;
                self.reduce(pieces).await;
            }
            if self.input == before {
                return;
            }
        }
    }

    async fn drop_cases(&mut self) {
        let mut cuts = Cuts::new(self.input.len(), FINE);
        while let Some(cut) = cuts.next(self.input.len()) {
            let mut input = self.input.clone();
            input.drain(cut);
            self.attempt_input(input).await;
        }
    }

    async fn attempt_input(&mut self, input: Vec<Case>) {
        if !input.is_empty() && self.fails(&input).await {
            self.input = input;
        }
    }

    fn case(&self) -> &Case {
        &self.input[self.index]
    }

    /// Takes an edited case in place of the current one if it is simpler and still fails.
    async fn attempt(&mut self, edited: Case) -> bool {
        let Some(case) = self.bounds.mend(edited).filter(|it| self.is_simpler(it)) else {
            return false;
        };
        let input = self.input_with(&case);
        let fails = self.fails(&input).await;
        if fails {
            self.input = input;
        }
        fails
    }

    fn is_simpler(&self, case: &Case) -> bool {
        let weight = |case: &Case| {
            let Case { grid, moves, .. } = case;
            let values = grid.cells.iter().map(|&value| usize::from(value)).sum();
            let (size, rows) = (self.bounds.edits.size(case), moves.iter().sum());
            [size, moves.len(), grid.count(), values, rows, case.setting]
        };
        weight(case) < weight(self.case())
    }

    /// Copies of the current case change with it: the failure may need the same one twice.
    fn input_with(&self, case: &Case) -> Vec<Case> {
        let replaced = |old: &Case| if old == self.case() { case } else { old }.clone();
        self.input.iter().map(replaced).collect()
    }

    async fn fails(&mut self, input: &[Case]) -> bool {
        let is_worth_a_run = !self.is_out_of_time()
            && self.bounds.judge.is_none_or(|judge| judge.is_legal(input))
            && self.tested.insert(fingerprint(input));
        is_worth_a_run && (self.still_fails)(input).await
    }

    fn is_out_of_time(&self) -> bool {
        (self.bounds.spent)() >= 1.0
    }
}
