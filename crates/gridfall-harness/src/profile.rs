//! A trace, read as what generators steer by.

use std::collections::BTreeMap;
use std::fmt;

use gridfall_model::{Argument, Trace};

/// The name of a step or an event, and that of one of its numbers. Without the second, it stands
/// for how often the first occurs.
pub type Measure = (&'static str, &'static str);

/// What happens in a case when it is played rightly. A hunt prefers cases that reach what few
/// before them did, and the shrinker looks for small ones that reach as far.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// How large each thing gets. These are what programs put a bound on.
    pub measures: BTreeMap<Measure, usize>,
    /// A code for each situation that comes up, in order and each once.
    pub features: Vec<u64>,
}

impl Profile {
    /// The situations are: each value of each number, the numbers of a step together, each step
    /// after each other, the puzzle's own events, and how large each measure gets.
    pub(crate) fn of(trace: &Trace) -> Profile {
        let mut profile = Profile::default();
        let mut previous = 0;
        for entry in &trace.entries {
            let step = mix_text(0, entry.name);
            *profile.measures.entry((entry.name, "")).or_default() += 1;
            profile.features.push(mix(step, previous));
            previous = step;
            let mut together = step;
            for (name, argument) in &entry.arguments {
                let Argument::Number(number) = *argument else {
                    continue;
                };
                let magnitude = number.abs() as u64;
                let measure = profile.measures.entry((entry.name, name)).or_default();
                *measure = (*measure).max(number.abs() as usize);
                // Large numbers count as alike if their highest bits are, or every value would be
                // new.
                let signed = mix(mix_text(step, name), (number < 0.0).into());
                profile.features.push(mix(signed, rounded(magnitude, 3)));
                together = mix(together, rounded(magnitude, 1).min(8));
            }
            profile.features.push(together);
        }
        for &(name, code) in &trace.events {
            *profile.measures.entry((name, "")).or_default() += 1;
            profile.features.push(mix_text(code, name));
        }
        for (&(step, name), &most) in &profile.measures {
            profile
                .features
                .push(mix_text(mix_text(rounded(most as u64, 4), step), name));
        }
        profile.features.sort_unstable();
        profile.features.dedup();
        profile
    }

    /// How large one thing gets, or 0 if it never occurs.
    pub fn measure(&self, measure: Measure) -> usize {
        self.measures.get(&measure).copied().unwrap_or(0)
    }
}

/// A number with only so many of its highest bits.
fn rounded(value: u64, bits: u32) -> u64 {
    let dropped = (u64::BITS - value.leading_zeros()).saturating_sub(bits);
    value >> dropped << dropped
}

/// A step of FNV-1a. Unlike the standard hasher, it is the same in every build.
fn mix(code: u64, part: u64) -> u64 {
    (code.rotate_left(5) ^ part).wrapping_mul(0x100_0000_01b3)
}

fn mix_text(code: u64, text: &str) -> u64 {
    text.bytes().map(u64::from).fold(code, mix)
}

/// For each measure, in how many of some cases it occurred, and its most. It shows what generators
/// really reach.
#[derive(Clone, Debug, Default)]
pub struct Counters {
    cases: usize,
    measures: BTreeMap<String, (usize, usize)>,
}

impl Counters {
    /// Counts one case.
    pub fn add(&mut self, profile: &Profile) {
        self.cases += 1;
        for (&(step, name), &value) in &profile.measures {
            let key = format!("{step} {name}").trim_end().to_owned();
            let (cases, most) = self.measures.entry(key).or_default();
            *cases += 1;
            *most = value.max(*most);
        }
    }

    /// The most of a measure, which is named as in `pop` or `pop groups`.
    pub fn most(&self, measure: &str) -> usize {
        self.measures.get(measure).map_or(0, |&(_, most)| most)
    }
}

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:6} cases, of which", self.cases)?;
        for (name, (cases, most)) in &self.measures {
            writeln!(f, "{cases:6} have {name}, up to {most}")?;
        }
        Ok(())
    }
}
