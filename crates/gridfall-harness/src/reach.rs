//! What happens in a case, and in how many of some cases it does.

use std::fmt;

/// What happens in a case when it is played rightly. A hunt prefers cases that reach what few
/// before them did, and the shrinker looks for small ones that reach as far.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// Each thing that generators should bring about, and whether it happens. The names are the
    /// same for every case.
    pub events: Vec<(&'static str, bool)>,
    /// How large the things get that programs put a bound on, such as a drop or a chain.
    pub measures: Vec<usize>,
    /// A code for each kind of situation that comes up, such as one kind of contact in a fall.
    /// There should be some hundreds or thousands of codes in all, too many to name.
    pub patterns: Vec<u32>,
}

impl Reach {
    /// Notes a situation, given as a few small numbers. The first says what the others mean.
    pub fn add_pattern(&mut self, parts: &[usize]) {
        let mix = |code: u32, &part: &usize| (code ^ part as u32).wrapping_mul(0x0100_0193);
        let code = parts.iter().fold(0x811c_9dc5, mix);
        if !self.patterns.contains(&code) {
            self.patterns.push(code);
        }
    }
}

/// In how many cases each event occurred. It shows what generators really reach.
#[derive(Clone, Debug, Default)]
pub struct Counters {
    cases: usize,
    events: Vec<(&'static str, usize)>,
}

impl Counters {
    /// Counts one case.
    pub fn add(&mut self, reach: &Reach) {
        self.cases += 1;
        self.events.resize(reach.events.len(), ("", 0));
        for (counter, &(name, occurred)) in self.events.iter_mut().zip(&reach.events) {
            *counter = (name, counter.1 + usize::from(occurred));
        }
    }

    /// The events that occurred in no case.
    pub fn missing(&self) -> Vec<&'static str> {
        let missing = self.events.iter().filter(|&&(_, cases)| cases == 0);
        missing.map(|&(name, _)| name).collect()
    }
}

impl FromIterator<Reach> for Counters {
    fn from_iter<I: IntoIterator<Item = Reach>>(cases: I) -> Counters {
        let mut counters = Counters::default();
        cases.into_iter().for_each(|reach| counters.add(&reach));
        counters
    }
}

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:6} cases, of which", self.cases)?;
        let mut events = self.events.iter();
        events.try_for_each(|(name, cases)| writeln!(f, "{cases:6} have {name}"))
    }
}
