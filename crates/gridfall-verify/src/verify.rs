use std::fmt::Display;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use gridfall_harness::oracle::compare_engines;
use gridfall_harness::{
    Extent, Generator, Goal, Hunt, InputText, Limits, Plan, Puzzle, Rng, Run, Values,
};
use gridfall_harness::{catch_panic, game_of, same_tokens, shrink};

use crate::counterexample::Counterexample;

/// As long as a hunt takes over shrinking.
const SHRINK_TIME: Duration = Duration::from_secs(12);

/// A check of one solver against one judge's legal inputs.
///
/// The same seed and count give the same inputs, on any machine, until a new release.
#[derive(Clone, Debug)]
#[must_use = "nothing is checked until it is run"]
pub struct Verify<P: Puzzle> {
    seed: u32,
    cases: usize,
    /// The one case that a fuzzer has chosen.
    chosen: Option<Values>,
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
        let chosen = Some(case_of_bytes::<P>(bytes));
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
        self.hunt(&mut |text| {
            let input = P::JUDGE.read(InputText::quiet(text));
            let input = input.expect("a format reads what it has written");
            P::JUDGE.output(
                input
                    .iter()
                    .map(|case| solver(&game_of::<P>(case)).to_string()),
            )
        })
    }

    /// Checks the puzzle's own [`solve`](Puzzle::solve) against its [`play`](Puzzle::play), in the
    /// answer and in each step that it records. The other checks take their answers from `solve`,
    /// so this is the one that tests it.
    pub fn run_engines(self) -> Result<(), Counterexample> {
        let generator = Generator::legal(P::JUDGE);
        let compare = |case: &Values| catch_panic(|| compare_engines(P::JUDGE, case));
        let mut differs = |input: &[Values]| input.iter().any(|case| compare(case) != Ok(Ok(())));
        let draw = |index| generator.mostly_small(&mut Rng::seeded(self.seed, index as u32));
        let (given, drawn) = match self.chosen {
            Some(case) => (vec![case], 0..0),
            None => (P::JUDGE.known_cases(), 0..self.cases),
        };
        let mut inputs = given
            .into_iter()
            .chain(drawn.map(draw))
            .map(|case| vec![case]);
        let Some(input) = inputs.find(|input| differs(input)) else {
            return Ok(());
        };
        let started = Instant::now();
        let spent = || started.elapsed().div_duration_f64(SHRINK_TIME);
        let small = shrink(input, generator.editor.clone(), &spent, &mut differs);
        let [expected, actual] = match compare(&small[0]) {
            Ok(comparison) => comparison
                .err()
                .map(|mismatch| mismatch.texts)
                .unwrap_or_default(),
            Err(panic) => [String::new(), panic],
        };
        Err(Counterexample::of_engines(
            P::JUDGE.write(&small),
            expected,
            actual,
        ))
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
            let input = vec![case];
            let output = catch_panic(|| solver(&P::JUDGE.write(&input)));
            if output.is_ok_and(|output| same_tokens(&output, &P::JUDGE.answer(&input))) {
                return Ok(());
            }
            plan.saved.push(input);
        }
        let started = Instant::now();
        let hunt = Hunt::new(plan, move || started.elapsed());
        Counterexample::check(hunt.run_with(|job| Run::of_call(catch_panic(|| solver(&job.input)))))
    }
}

/// The legal case that some bytes draw.
pub(crate) fn case_of_bytes<P: Puzzle>(bytes: &[u8]) -> Values {
    Generator::legal(P::JUDGE).mostly_small(&mut Rng::from_bytes(bytes))
}
