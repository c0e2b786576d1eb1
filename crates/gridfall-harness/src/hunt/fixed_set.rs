//! The tests of a verdict. They are the same on every machine and in every run.

use gridfall_model::{Rng, Values};

use super::series::{Choice, Series};
use super::steering::Steering;
use crate::generate::{Generator, Sample};
use crate::judge::Judge;
use crate::sizes::Sizes;

/// A typical test is failed at this many times the judge's time limit: this machine is not theirs.
pub const TYPICAL_FACTOR: u32 = 2;
/// A harsh test is built to be hard, which a judge's data need not be. It gets half as much again.
pub const HARSH_FACTOR: u32 = 3;

/// Any would do, but every kept choice depends on it.
const SEED: u32 = 0;
/// A case of more effort than this can take a slow program seconds.
pub(super) const HEAVY: f64 = 0.3;
/// The effort of a typical input of many cases is at most this for each case that it could hold.
const TYPICAL_EFFORT: f64 = 0.1;
/// How many inputs of the largest size there are, where an input is one case.
const LARGEST_CASES: u32 = 3;
/// In a verdict's hardest input of many cases, one in so many is of the costliest kind. A judge
/// mixes its sizes, and accepts plain programs that could not do a whole file of those in time.
const CASES_PER_HARD_CASE: usize = 10;
/// How many harsh tests are tried ahead of their turn. Each can cost a right program seconds.
const EARLY_HARSH_TESTS: usize = 3;

/// One input, and where it came from.
#[derive(Clone, Debug)]
pub struct Test {
    /// The cases.
    pub input: Vec<Values>,
    /// For each case its shape, or else `known`, `saved` or `remembered`.
    pub shapes: Vec<&'static str>,
    /// Whether it is harder than the real judges' data.
    pub is_harsh: bool,
}

impl Test {
    pub(super) fn given(origin: &'static str, input: Vec<Values>, judge: &Judge) -> Test {
        Test {
            shapes: vec![origin; input.len()],
            is_harsh: judge.effort(&input) > HEAVY,
            input,
        }
    }

    /// How many times the judge's time limit it is allowed.
    pub(super) fn time_factor(&self) -> u32 {
        if self.is_harsh {
            HARSH_FACTOR
        } else {
            TYPICAL_FACTOR
        }
    }

    /// Built shapes of a costly size are harsh, and so is much work in one input.
    pub(super) fn drawn(samples: Vec<Sample>, judge: &Judge) -> Test {
        let (shapes, input): (Vec<_>, Vec<_>) = samples
            .into_iter()
            .map(|sample| (sample.shape, sample.case))
            .unzip();
        let effort = judge.effort(&input);
        let is_harsh = match judge.most_cases {
            1 => effort > HEAVY && shapes[0] != judge.shapes[0].name,
            most => effort > TYPICAL_EFFORT * most as f64,
        };
        Test {
            input,
            shapes,
            is_harsh,
        }
    }
}

/// How many tests a judge has, and the tests: the known cases, each class of size from the
/// cheapest, and the largest inputs. Each is made when it is asked for.
pub fn fixed_set(judge: &'static Judge) -> (usize, impl Iterator<Item = Test>) {
    let most = judge.most_cases;
    let (mut last, mut first) = known_tests(judge);
    if most > 1 && !first.is_empty() {
        // Small after large, and the same case twice, expose state that is carried over.
        let cases = first.iter().flat_map(|test| test.input.clone());
        first.push(Test::given(
            "known",
            cases.cycle().take(most).collect(),
            judge,
        ));
    }
    last.extend(largest_tests(judge));

    let classes = judge.classes.iter();
    let drawn_count: usize = classes.map(|class| class.fixed.div_ceil(most)).sum();
    let drawn = (0..judge.classes.len()).flat_map(move |index| tests_of_class(judge, index));
    let count = first.len() + drawn_count + last.len();
    (count, first.into_iter().chain(drawn).chain(last))
}

/// A test for each known case: the harsh ones, and the others.
pub(super) fn known_tests(judge: &Judge) -> (Vec<Test>, Vec<Test>) {
    judge
        .known_cases()
        .into_iter()
        .map(|case| Test::given("known", vec![case], judge))
        .partition(|test| test.is_harsh)
}

fn tests_of_class(judge: &'static Judge, index: usize) -> impl Iterator<Item = Test> {
    let most = judge.most_cases;
    let count = judge.classes[index].fixed;
    let mut steering = Steering::new(judge, index, SEED);
    let line = judge.fixed_choices.lines().nth(index).unwrap_or_default();
    let mut choices = line.split(' ').filter_map(Choice::read);
    let mut series = Series::new(judge, index, SEED);
    let mut draw = move || match choices.next() {
        Some(choice) => {
            let sample = series.candidate(choice);
            series.push(&sample, true);
            sample
        }
        None => steering.draw().0,
    };
    (0..count).step_by(most).map(move |done| {
        let samples = (done..count.min(done + most)).map(|_| draw());
        Test::drawn(samples.collect(), judge)
    })
}

/// What [`Judge::fixed_choices`] should be: a line for each class, of at most so many choices.
pub fn choose_fixed_set(judge: &'static Judge, most: usize) -> String {
    let mut text = String::new();
    for (index, class) in judge.classes.iter().enumerate() {
        let mut steering = Steering::new(judge, index, SEED);
        steering.candidates *= class.care;
        let choices: Vec<String> = (0..class.fixed.min(most))
            .map(|_| steering.draw().1.to_string())
            .collect();
        text += &choices.join(" ");
        text.push('\n');
    }
    text
}

/// The few tests of the fixed set that a slow program is the likeliest to fail: the largest plain
/// input, and the costliest harsh ones.
pub(super) fn costliest_tests(judge: &'static Judge) -> Vec<Test> {
    let (mut harsh, _) = known_tests(judge);
    if judge.classes.last().is_some_and(|class| class.is_costly) {
        harsh.extend(tests_of_class(judge, judge.classes.len() - 1));
    }
    harsh.retain(|test| test.is_harsh);
    harsh.sort_by(|a, b| judge.effort(&b.input).total_cmp(&judge.effort(&a.input)));
    harsh.truncate(EARLY_HARSH_TESTS);
    let largest = largest_tests(judge).pop();
    largest.into_iter().chain(harsh).collect()
}

/// The largest inputs of a verdict.
fn largest_tests(judge: &'static Judge) -> Vec<Test> {
    largest(judge, SEED, judge.most_cases / CASES_PER_HARD_CASE)
}

/// The largest inputs of a search, whose limits are for each case alone.
pub(super) fn largest_inputs(judge: &'static Judge, seed: u32) -> Vec<Test> {
    largest(judge, seed, judge.most_cases / 2)
}

/// Inputs of the judge's largest size, in its plainest shape. Where an input holds many cases,
/// the first has few moves, so that a slow language gets through, and in the second `hard_cases`
/// have the most.
fn largest(judge: &'static Judge, seed: u32, hard_cases: usize) -> Vec<Test> {
    let plain = Generator::legal(judge).shaped(&judge.shapes[0]);
    let plain = plain.expect("the first shape fits every size");
    let Sizes { moves, cases, .. } = &plain.sizes;
    let mut rng = Rng::seeded(seed, u32::MAX);
    let mut draw = |is_hard: bool| {
        let is_eased = !is_hard && judge.hooks.search.is_some();
        let count = *if is_eased { moves.start() } else { moves.end() };
        let mut generator = plain.at_level(Generator::LEVELS - 1);
        generator.sizes.moves = count..=count;
        generator.sample(&mut rng)
    };
    let mut input = |hard: usize| {
        let samples = (0..*cases.end()).map(|index| draw(index < hard));
        Test::drawn(samples.collect(), judge)
    };
    match *cases.end() {
        1 => (0..LARGEST_CASES).map(|_| input(1)).collect(),
        _ => vec![input(0), input(hard_cases)],
    }
}
