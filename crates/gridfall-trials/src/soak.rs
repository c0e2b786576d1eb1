//! Comparisons on all cores, with no instrumentation, and a tally of what they reached.

use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fmt, iter};

use gridfall_harness::oracle::Trial;
use gridfall_harness::{
    Counters, Editor, Generator, Judge, Oracle, Profile, Rng, Sizes, fingerprint,
};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::disagreement::{Disagreement, verify};
use crate::lookup::oracles;
use crate::mutate::mutate;

/// Drawing a case costs more than checking it. So, as in a fuzzer, each drawn trial starts some
/// short chains of mutants.
const CHAINS: usize = 8;
const CHAIN_LENGTH: usize = 4;
/// Finding out what happens in a case costs more too, so that is done for one in so many.
const REACH_EVERY: usize = 1000;
/// One hash in so many is kept, to estimate how many of the cases differ.
const HASH_EVERY: u64 = 1024;
/// How long a thread works between two visits to the tallies.
const SHIFT: Duration = Duration::from_millis(50);

/// Where the trials of one line of a report come from.
#[derive(Clone, Copy, Debug)]
pub enum Workload {
    /// An oracle's own mix of sizes, as under its fuzz target.
    Mix(&'static Oracle),
    /// Legal cases of a judge's largest size, with the most moves.
    Largest(&'static Judge),
}

/// What was checked of one workload.
#[derive(Clone, Debug)]
pub struct Tally {
    /// The workload.
    pub workload: Workload,
    /// How many trials passed.
    pub checked: u64,
    /// How many cases no independent oracle could check.
    pub skipped: u64,
    time: Duration,
    hashes: HashSet<u64>,
    /// Trials by the power of two that bounds their cells, and their moves.
    sizes: [BTreeMap<usize, u64>; 2],
    events: Counters,
}

/// What one thread did in one shift.
#[derive(Default)]
struct Shift {
    /// The cells and the moves of each trial.
    sizes: Vec<[usize; 2]>,
    skipped: u64,
    hashes: Vec<u64>,
    profiles: Vec<Profile>,
}

/// Gives each workload an equal share of the time, until `is_done` says of each that it is.
/// That is asked many times a second, with the workload's place among all the tallies.
pub fn run(
    workloads: &[Workload],
    seed: u32,
    is_done: impl Fn(&[Tally], usize) -> bool + Sync,
) -> Result<Vec<Tally>, Disagreement> {
    let tallies = Mutex::new(workloads.iter().map(Tally::new).collect::<Vec<_>>());
    let most_behind = || {
        let all = tallies.lock().expect(UNPOISONED);
        (0..all.len())
            .filter(|&index| !is_done(&all, index))
            .min_by_key(|&index| all[index].time)
    };
    let work = |(index, number): (usize, u32)| {
        let rng = &mut Rng::seeded(seed, number);
        let start = Instant::now();
        let mut shift = Shift::default();
        while start.elapsed() < SHIFT {
            shift.check_some(workloads[index], rng)?;
        }
        tallies.lock().expect(UNPOISONED)[index].add(shift, start.elapsed());
        Ok(())
    };
    iter::from_fn(most_behind)
        .zip(0..)
        .par_bridge()
        .try_for_each(work)?;
    Ok(tallies.into_inner().expect(UNPOISONED))
}

const UNPOISONED: &str = "no other thread has panicked";

impl Shift {
    fn check_some(&mut self, workload: Workload, rng: &mut Rng) -> Result<(), Disagreement> {
        match workload {
            Workload::Mix(oracle) => {
                let editor = Editor::new(oracle.judge, false);
                let drawn = oracle.trial(rng);
                self.check(oracle, &drawn, rng)?;
                for _ in 0..CHAINS {
                    let mut trial = drawn.clone();
                    for _ in 0..CHAIN_LENGTH {
                        trial = mutate(oracle, &editor, &trial, rng);
                        self.check(oracle, &trial, rng)?;
                    }
                }
            }
            Workload::Largest(judge) => {
                let largest = Generator::legal(judge).at_level(Generator::LEVELS - 1);
                let most = *largest.sizes.moves.end();
                let generator = largest.sized(&Sizes::ANY.with_moves(most..=most));
                let case = generator.expect("a judge allows its most").sample(rng).case;
                let mut oracles = oracles().filter(|oracle| oracle.judge == judge);
                let Some(oracle) =
                    oracles.find(|oracle| oracle.is_independent && oracle.can_check(&case))
                else {
                    self.skipped += 1;
                    return Ok(());
                };
                let switches = oracle.draw_switches(rng);
                self.check(oracle, &Trial { case, switches }, rng)?;
            }
        }
        Ok(())
    }

    fn check(&mut self, oracle: &Oracle, trial: &Trial, rng: &mut Rng) -> Result<(), Disagreement> {
        verify(oracle, trial)?;
        let case = &trial.case;
        self.sizes.push([case.board().cells.len(), case.moves()]);
        let hash = fingerprint(case);
        self.hashes
            .extend(hash.is_multiple_of(HASH_EVERY).then_some(hash));
        if rng.below(REACH_EVERY) == 0 {
            self.profiles.push(oracle.judge.profile(case));
        }
        Ok(())
    }
}

impl Tally {
    fn new(&workload: &Workload) -> Tally {
        Tally {
            workload,
            checked: 0,
            skipped: 0,
            time: Duration::ZERO,
            hashes: HashSet::new(),
            sizes: Default::default(),
            events: Counters::default(),
        }
    }

    fn add(&mut self, shift: Shift, time: Duration) {
        self.checked += shift.sizes.len() as u64;
        self.skipped += shift.skipped;
        self.time += time;
        self.hashes.extend(shift.hashes);
        for sizes in shift.sizes {
            for (counts, size) in self.sizes.iter_mut().zip(sizes) {
                let bound = size.next_power_of_two() * usize::from(size > 0);
                *counts.entry(bound).or_default() += 1;
            }
        }
        for profile in &shift.profiles {
            self.events.add(profile);
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let checked = self.checked;
        let seconds = self.time.as_secs();
        let oracle = match self.workload {
            Workload::Mix(oracle) => oracle.name,
            Workload::Largest(Judge { name, .. }) => {
                let skipped = self.skipped;
                return write!(f, "{name}: {checked} of the largest, {skipped} skipped");
            }
        };
        let different = checked.min(self.hashes.len() as u64 * HASH_EVERY);
        write!(
            f,
            "{oracle}: {checked} trials in {seconds} thread-seconds, "
        )?;
        writeln!(f, "on about {different} different cases")?;
        for (unit, counts) in ["cells", "moves"].iter().zip(&self.sizes) {
            let share = |(bound, &count): (&usize, &u64)| {
                format!("{bound}: {:.1}%", 100.0 * count as f64 / checked as f64)
            };
            let shares = counts.iter().map(share).collect::<Vec<_>>().join(", ");
            writeln!(f, "  {unit} up to {shares}")?;
        }
        write!(f, "  a sample of one in {REACH_EVERY}:\n{}", self.events)
    }
}
