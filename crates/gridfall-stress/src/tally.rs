//! What a hunt has tried, and the most that a right answer has cost.

use std::collections::BTreeMap;
use std::time::Duration;

use gridfall_harness::{Judge, Sizes};

use crate::build::Language;
use crate::run::Run;

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) shapes: BTreeMap<&'static str, usize>,
    /// The most CPU time for each game of a file.
    cpu: Duration,
    memory: u64,
    /// A quicker run is mostly starting and warming up, which a longer file would not repeat.
    noise: Duration,
}

impl Tally {
    pub(crate) fn count(&mut self, shapes: &[&'static str]) {
        for shape in shapes {
            *self.shapes.entry(shape).or_default() += 1;
        }
    }

    pub(crate) fn allow_for_startup(&mut self, startup: Duration) {
        self.noise = (startup * 10).clamp(Duration::from_millis(100), Duration::from_secs(1));
        self.cpu = if startup > self.noise {
            startup
        } else {
            Duration::ZERO
        };
    }

    /// Takes in a run that passed.
    pub(crate) fn weigh(&mut self, run: &Run, games: usize) {
        self.memory = self.memory.max(run.memory);
        if run.cpu > self.noise {
            self.cpu = self.cpu.max(run.cpu / games as u32);
        }
    }

    /// Notes on where the program goes over the judge's own figures.
    pub(crate) fn over_judge(&self, judge: Judge, language: Option<Language>) -> Vec<String> {
        let (seconds, memory_mb) = match (judge, language) {
            (Judge::Mineral, _) => (1, 128),
            (Judge::Mineral2, _) => (1, 512),
            (Judge::Bricks, Some(Language::Python)) => (15, 256),
            (Judge::Bricks, _) => (3, 256),
        };
        let games = *Sizes::of(judge).cases.end() as u32;
        let mut notes = Vec::new();
        if self.cpu * games > Duration::from_secs(seconds) {
            let scope = match games {
                1 => "before any extra time for the language".to_owned(),
                _ => format!("for all {games} cases together"),
            };
            notes.push(format!(
                "The slowest case took {:.2} s of CPU here. The judge's time limit is {seconds} s, \
                 {scope}.",
                self.cpu.as_secs_f64()
            ));
        }
        if self.memory > memory_mb << 20 {
            notes.push(format!(
                "One run used {} MB of memory here. The judge's limit is {memory_mb} MB.",
                self.memory >> 20
            ));
        }
        notes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_a_program_to_its_own_judge_and_language() {
        let tally = Tally {
            cpu: Duration::from_millis(200),
            memory: 200 << 20,
            ..Tally::default()
        };
        let notes = |judge, language| tally.over_judge(judge, Some(language)).concat();
        assert_eq!(
            notes(Judge::Mineral, Language::C),
            "One run used 200 MB of memory here. The judge's limit is 128 MB."
        );
        assert_eq!(notes(Judge::Mineral2, Language::C), "");
        assert!(notes(Judge::Bricks, Language::C).ends_with("3 s, for all 50 cases together."));
        assert_eq!(notes(Judge::Bricks, Language::Python), "");
    }
}
