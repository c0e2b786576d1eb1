//! What a hunt has tried, and the most that a right answer has cost.

use std::collections::BTreeMap;
use std::time::Duration;

use gridfall_model::{Message, message};

use super::fixed_set::{HARSH_FACTOR, TYPICAL_FACTOR, Test};
use super::plan::{Goal, Pace, Plan};
use crate::edit::Editor;
use crate::judge::Judge;
use crate::messages::MESSAGES;
use crate::run::Run;
use crate::run::seconds;

#[derive(Default)]
pub(super) struct Tally {
    /// How many cases of each shape have been tried.
    pub shapes: BTreeMap<&'static str, usize>,
    /// How many inputs pass that an earlier version of the program failed.
    pub repaired: usize,
    /// The most CPU time for one input.
    pub cpu: Duration,
    pub memory: u64,
    /// The most CPU time for each case of an input.
    cpu_for_case: Duration,
    /// A quicker run is mostly starting and warming up, which a longer input would not repeat.
    noise: Duration,
    /// The most columns, rows and moves of a case.
    largest: [usize; 3],
    warm_runs: usize,
    fresh_runs: usize,
}

impl Tally {
    pub(super) fn new(startup: Duration) -> Tally {
        Tally {
            noise: (startup * 10).clamp(Duration::from_millis(100), Duration::from_secs(1)),
            ..Tally::default()
        }
    }

    pub(super) fn count(&mut self, test: &Test) {
        for shape in &test.shapes {
            *self.shapes.entry(shape).or_default() += 1;
        }
        for case in &test.input {
            let sizes = [case.board().width, case.board().height, case.moves()];
            for (largest, size) in self.largest.iter_mut().zip(sizes) {
                *largest = size.max(*largest);
            }
        }
    }

    /// A note on a pass, if the puzzle's rules or its promises have kept the cases well below one
    /// of the judge's sizes.
    pub(super) fn short_of_judge(&self, judge: &'static Judge) -> Option<Message> {
        let legal = Editor::new(judge, true).sizes;
        let mut sizes = self
            .largest
            .into_iter()
            .zip([legal.width, legal.height, legal.moves]);
        let (tried, legal) = sizes.find(|(tried, legal)| tried.max(&1) * 2 <= *legal.end())?;
        Some(message!(
            "note-size-not-reached",
            tried,
            most = *legal.end()
        ))
    }

    pub(super) fn cases(&self) -> usize {
        self.shapes.values().sum()
    }

    /// Takes in a run that passed.
    pub(super) fn weigh(&mut self, run: &Run, cases: usize) {
        self.memory = self.memory.max(run.memory);
        self.cpu = self.cpu.max(run.cpu);
        if run.cpu > self.noise {
            self.cpu_for_case = self.cpu_for_case.max(run.cpu / cases as u32);
        }
        self.warm_runs += usize::from(run.warm);
        self.fresh_runs += usize::from(!run.warm);
    }

    /// Notes on a pass: where the program goes over the judge's own figures.
    pub(super) fn over_judge(&self, plan: &Plan) -> Vec<Message> {
        let limits = plan.judges_limits();
        let limit = seconds(limits.cpu);
        let cases = plan.judge.most_cases;
        let time = match plan.goal {
            _ if plan.pace == Pace::Unknown => None,
            Goal::Verdict => (self.cpu > limits.cpu && plan.pace == Pace::AsOnJudge).then(|| {
                message!(
                    "note-near-time",
                    took = seconds(self.cpu),
                    limit,
                    typical = TYPICAL_FACTOR,
                    harsh = HARSH_FACTOR
                )
            }),
            Goal::Search { .. } => (self.cpu_for_case * cases as u32 > limits.cpu).then(|| {
                message!(
                    "note-over-time",
                    took = seconds(self.cpu_for_case),
                    limit,
                    cases
                )
            }),
        };
        let used = self.memory >> 20;
        let limit = limits.memory >> 20;
        let memory = (used > limit).then(|| message!("note-over-memory", used, limit));
        time.into_iter().chain(memory).collect()
    }

    /// Whether it was mostly run fresh, in more than the few runs that always are.
    pub(super) fn was_mostly_fresh(&self) -> bool {
        self.fresh_runs > self.warm_runs + 20
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starting_is_not_taken_for_the_cost_of_each_case() {
        let mut tally = Tally::new(Duration::from_millis(50));
        let run = |millis| Run {
            cpu: Duration::from_millis(millis),
            ..Run::default()
        };
        tally.weigh(&run(400), 1);
        assert_eq!(tally.cpu_for_case, Duration::ZERO);
        tally.weigh(&run(600), 3);
        assert_eq!(
            (tally.cpu_for_case.as_millis(), tally.cpu.as_millis()),
            (200, 600)
        );
    }
}
