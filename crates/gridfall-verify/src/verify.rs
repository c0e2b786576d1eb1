use std::fmt::Display;
use std::marker::PhantomData;
use std::time::Instant;

use gridfall_harness::{AnswerForm, Case, Extent, Goal, Hunt, InputText, Limits, Plan, Run};
use gridfall_harness::{catch_panic, same_tokens};

use crate::legal::case_from;
use crate::{Counterexample, Puzzle};

/// A check of one solver against one judge's legal inputs.
///
/// The same seed and count give the same inputs, on any machine, until a new release.
#[derive(Clone, Debug)]
#[must_use = "nothing is checked until `run` or `run_text`"]
pub struct Verify<P: Puzzle> {
    seed: u32,
    cases: usize,
    /// The one case that a fuzzer has chosen.
    chosen: Option<Case>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Verify<P> {
    /// A check of 2,000 cases from seed 0, for a puzzle such as [`MINERAL2`](crate::MINERAL2).
    pub fn new(_puzzle: P) -> Verify<P> {
        Verify {
            seed: 0,
            cases: 2_000,
            chosen: None,
            puzzle: PhantomData,
        }
    }

    /// Sets the seed of the generated games.
    pub fn seed(self, seed: u32) -> Verify<P> {
        Verify { seed, ..self }
    }

    /// Sets how many games are tried. The known hard ones, and some of every size up to the
    /// judge's largest, are tried even if that is more.
    pub fn cases(self, cases: usize) -> Verify<P> {
        Verify { cases, ..self }
    }

    /// Tries only the one game that a fuzzer's bytes draw. Any bytes draw a legal game, though a
    /// new release may draw another.
    pub fn bytes(self, bytes: &[u8]) -> Verify<P> {
        let chosen = Some(case_from(bytes, P::JUDGE));
        Verify { chosen, ..self }
    }

    /// Checks a solver that takes the judge's input and gives its output. White space between
    /// tokens is free.
    pub fn run_text(self, mut solver: impl FnMut(&str) -> String) -> Result<(), Counterexample> {
        self.hunt(&mut solver)
    }

    /// Checks a solver that takes one game and gives its answer: anything that prints as the judge
    /// expects, such as a number or a [`Cave`](crate::mineral::Cave), with no `#t` before it.
    pub fn run<A: Display>(
        self,
        mut solver: impl FnMut(&P::Game) -> A,
    ) -> Result<(), Counterexample> {
        let puzzle = P::JUDGE.puzzle;
        self.hunt(&mut |text| {
            let input = puzzle.read(InputText::quiet(text), P::JUDGE);
            let cases = (1..).zip(input.expect("it was written from cases"));
            String::from_iter(cases.map(|(number, case)| {
                let answer = solver(&P::game(&case)).to_string();
                match puzzle.answer_form {
                    AnswerForm::Labelled => format!("#{number} {}\n", answer.trim_end()),
                    AnswerForm::Board(_) | AnswerForm::Number => format!("{}\n", answer.trim_end()),
                }
            }))
        })
    }

    fn hunt(self, solver: &mut dyn FnMut(&str) -> String) -> Result<(), Counterexample> {
        let goal = Goal::Search {
            seed: self.seed,
            extent: Extent::Cases(self.cases),
            limits: Limits::lenient(None),
        };
        let mut plan = Plan::new(P::JUDGE, goal);
        if let Some(case) = self.chosen {
            // A fuzzer calls this for every game, so a hunt is set up only for one that fails.
            let (puzzle, input) = (P::JUDGE.puzzle, vec![case]);
            let output = catch_panic(|| solver(&puzzle.write(&input)));
            if output.is_ok_and(|output| same_tokens(&output, &puzzle.answer(&input))) {
                return Ok(());
            }
            plan.saved.push(input);
        }
        let started = Instant::now();
        let hunt = Hunt::new(plan, move || started.elapsed());
        Counterexample::of(hunt.run_with(|job| Run::of_call(catch_panic(|| solver(&job.input)))))
    }
}
