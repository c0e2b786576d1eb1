//! Chooses cases by what they reach, so that rare events come early.
//!
//! A catalogue can only list mistakes that somebody has thought of. But any mistake sits in the
//! handling of some situation, so of a few candidates the one wins whose situations the program
//! has met least often.

use std::collections::{HashMap, HashSet};

use crate::case::fingerprint;
use crate::{Dice, Judge, Reach, Recipe, Sample, SizeClass};

/// How many candidates compete for each place.
const CANDIDATES: usize = 4;
/// How many in a hundred of them are an earlier winner with a small change.
const CHANGED: usize = 40;

/// An endless series of legal cases of one class of size. It depends only on its dice.
#[derive(Debug)]
pub(super) struct Steering {
    judge: &'static Judge,
    class: &'static SizeClass,
    recipe: Recipe,
    dice: Dice,
    /// In how many cases each feature has been.
    seen: HashMap<Feature, u32>,
    given: HashSet<u64>,
    /// The cases that were the first to have some feature.
    pioneers: Vec<Sample>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Feature {
    Event(usize),
    /// Which measure, and about how large it is.
    Measure(usize, usize),
    Pattern(u32),
}

impl Steering {
    pub(super) fn new(judge: &'static Judge, class_index: usize, seed: u32) -> Steering {
        let class = &judge.classes[class_index];
        let recipe = Recipe::legal(judge).sized(&class.sizes);
        Steering {
            judge,
            class,
            recipe: recipe.expect("every class is within the judge's limits"),
            dice: Dice::seeded(seed, class_index as u32),
            seen: HashMap::new(),
            given: HashSet::new(),
            pioneers: Vec::new(),
        }
    }

    pub(super) fn draw(&mut self) -> Sample {
        if self.class.is_costly {
            return self.recipe.sample(&mut self.dice);
        }
        let candidates = [(); CANDIDATES].map(|()| {
            let sample = self.changed_pioneer();
            let sample = sample.unwrap_or_else(|| self.recipe.sample(&mut self.dice));
            let features = features(self.judge.puzzle.reach(&sample.case));
            (self.rarity(&sample, &features), sample, features)
        });
        let best = candidates.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        let (_, sample, features) = best.expect("there are candidates");
        if features.iter().any(|it| !self.seen.contains_key(it)) {
            self.pioneers.push(sample.clone());
        }
        (features.into_iter()).for_each(|feature| *self.seen.entry(feature).or_default() += 1);
        self.given.insert(sample_id(&sample));
        sample
    }

    fn changed_pioneer(&mut self) -> Option<Sample> {
        let (puzzle, dice) = (self.judge.puzzle, &mut self.dice);
        if self.pioneers.is_empty() || !dice.chance(CHANGED) {
            return None;
        }
        // The latest pioneers have the rarest features.
        let last = self.pioneers.len() - 1;
        let Sample { shape, mut case } = self.pioneers[last - dice.few(0, last)].clone();
        for _ in 0..dice.few(1, 4) {
            puzzle.edits.mutate(&mut case, dice);
        }
        let case = puzzle.mend(case, Some(self.judge))?;
        let fits = self.class.sizes.admits(&case) && self.judge.could_give(&case);
        fits.then_some(Sample { shape, case })
    }

    fn rarity(&self, sample: &Sample, features: &[Feature]) -> f64 {
        if self.given.contains(&sample_id(sample)) {
            return -1.0;
        }
        let seen = |feature| f64::from(self.seen.get(feature).map_or(1, |count| count + 1));
        features.iter().map(|it| 1.0 / (seen(it) * seen(it))).sum()
    }
}

fn sample_id(sample: &Sample) -> u64 {
    fingerprint(std::slice::from_ref(&sample.case))
}

fn features(reach: Reach) -> Vec<Feature> {
    let events = reach.events.iter().enumerate();
    let events = events.filter_map(|(index, event)| event.1.then_some(Feature::Event(index)));
    let measures = reach.measures.iter().enumerate();
    let measures = measures.map(|(index, &value)| Feature::Measure(index, rounded(value)));
    let patterns = reach.patterns.iter().copied().map(Feature::Pattern);
    let mut features = Vec::from_iter(events.chain(measures).chain(patterns));
    features.sort_unstable();
    features.dedup();
    features
}

/// A number with only its four highest bits.
fn rounded(value: usize) -> usize {
    let dropped = value.checked_ilog2().unwrap_or(0).saturating_sub(3);
    value >> dropped << dropped
}
