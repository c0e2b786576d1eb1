//! Chooses cases by what they reach, so that rare events come early.
//!
//! A puzzle can only list mistakes that somebody has thought of. But any mistake sits in the
//! handling of some situation, so of a few candidates the one wins whose situations the program
//! has met least often. And since programs put bounds on things, the candidates include changes to
//! the case in which each thing has been largest: so the series climbs towards every extreme.

use std::collections::{BTreeMap, HashMap, HashSet};

use gridfall_model::Rng;

use super::series::{Choice, Series};
use crate::edit::fingerprint;
use crate::generate::Sample;
use crate::judge::Judge;
use crate::profile::{Measure, Profile};

/// How many candidates in a hundred are an earlier winner with a small change. The rest are drawn
/// afresh, which keeps the series varied.
const MUTATED_PERCENT: usize = 40;
/// How many in a hundred of those start from a case that holds a record.
const CLIMBING_PERCENT: usize = 35;

/// An endless series of legal cases of one class of size. It depends only on its seed.
pub(super) struct Steering {
    pub series: Series,
    /// How many compete for each place.
    pub candidates: usize,
    rng: Rng,
    /// In how many cases each feature has been.
    seen: HashMap<u64, u32>,
    /// The fingerprints of the cases so far.
    given: HashSet<u64>,
    /// The places of the cases that were the first to have some feature, or that set a record.
    corpus: Vec<usize>,
    /// The most of each measure, and the place of the case that set it.
    records: BTreeMap<Measure, (usize, usize)>,
}

impl Steering {
    pub(super) fn new(judge: &'static Judge, class_index: usize, seed: u32) -> Steering {
        Steering {
            series: Series::new(judge, class_index, seed),
            candidates: judge.classes[class_index].candidates,
            rng: Rng::seeded(!seed, class_index as u32),
            seen: HashMap::new(),
            given: HashSet::new(),
            corpus: Vec::new(),
            records: BTreeMap::new(),
        }
    }

    /// The next case, and the choice that leads to it.
    pub(super) fn draw(&mut self) -> (Sample, Choice) {
        let has_rivals = self.candidates > 1;
        let candidates = (0..self.candidates).map(|stream| {
            let parent = self.choose_parent();
            let choice = Choice { stream, parent };
            let sample = self.series.candidate(choice);
            let judge = self.series.generator.editor.judge;
            let profile = if has_rivals {
                judge.profile(&sample.case)
            } else {
                Profile::default()
            };
            (self.novelty(&sample, &profile), sample, choice, profile)
        });
        let best = candidates.max_by(|(a, ..), (b, ..)| a.total_cmp(b));
        let (_, sample, choice, profile) = best.expect("there are candidates");
        self.remember(&sample, profile);
        (sample, choice)
    }

    fn choose_parent(&mut self) -> Option<usize> {
        let rng = &mut self.rng;
        let last = self.corpus.len().checked_sub(1)?;
        if !rng.chance(MUTATED_PERCENT) {
            return None;
        }
        if rng.chance(CLIMBING_PERCENT) {
            let &(_, place) = self.records.values().nth(rng.below(self.records.len()))?;
            return Some(place);
        }
        // The latest have the rarest features.
        Some(self.corpus[last - rng.few(0, last)])
    }

    /// A feature counts for less the more often it has been seen. A record counts as a new one.
    fn novelty(&self, sample: &Sample, profile: &Profile) -> f64 {
        if self.given.contains(&fingerprint(&sample.case)) {
            return -1.0;
        }
        let worth = |feature| {
            let times = f64::from(self.seen.get(feature).map_or(1, |count| count + 1));
            1.0 / (times * times)
        };
        let records = profile
            .measures
            .iter()
            .filter(|&(&measure, &value)| self.is_record(measure, value));
        profile.features.iter().map(worth).sum::<f64>() + records.count() as f64
    }

    fn is_record(&self, measure: Measure, value: usize) -> bool {
        self.records
            .get(&measure)
            .is_none_or(|&(most, _)| value > most)
    }

    fn remember(&mut self, sample: &Sample, profile: Profile) {
        let place = self.series.length;
        let mut is_new = false;
        for feature in profile.features {
            let count = self.seen.entry(feature).or_default();
            is_new |= *count == 0;
            *count += 1;
        }
        for (measure, value) in profile.measures {
            if self.is_record(measure, value) {
                self.records.insert(measure, (value, place));
                is_new = true;
            }
        }
        if is_new {
            self.corpus.push(place);
        }
        self.series.push(sample, is_new);
        self.given.insert(fingerprint(&sample.case));
    }
}
