//! Has the program run on an input, and judges the run.

use std::rc::Rc;
use std::time::Duration;

use gridfall_model::{Message, Values, message};

use super::exchange::Exchange;
use super::plan::{Goal, Pace, Plan};
use super::tally::Tally;
use super::timeouts::Timeouts;
use crate::compare::{same_lines, same_tokens};
use crate::messages::MESSAGES;
use crate::report::Verdict;
use crate::run::{Ending, Limits, Run};

/// How often a fresh run may contradict a warm one before warm ones are given up.
pub(super) const STRIKES: usize = 3;
/// The CPU time that a verdict spends on tests in their order before it tries the costliest. Most
/// wrong answers have shown by then, on inputs that are small already.
const OPENING: Duration = Duration::from_secs(4);

/// All that a hunt has learnt of the program. Each step of the hunt adds methods to it.
pub(super) struct Examiner {
    pub plan: Plan,
    pub exchange: Rc<Exchange>,
    pub timeouts: Timeouts,
    pub tally: Tally,
    /// How often a fresh run has contradicted a warm one. See [`STRIKES`].
    pub warm_strikes: usize,
    pub notes: Vec<Message>,
    /// The CPU time of all runs so far.
    pub cpu_used: Duration,
    /// While a verdict proves a time limit, what `cpu_used` should not pass.
    pub cpu_deadline: Option<Duration>,
    /// Whether a verdict has tried its costliest tests ahead of their turn.
    pub has_tried_costliest: bool,
}

/// One run on one input.
#[derive(Clone)]
pub(super) struct Outcome {
    pub input: Vec<Values>,
    pub run: Run,
    /// What it was allowed.
    pub limits: Limits,
    /// `None` if it passed.
    pub verdict: Option<Verdict>,
}

impl Outcome {
    pub(super) fn failed(&self) -> bool {
        self.verdict.is_some()
    }

    pub(super) fn timed_out(&self) -> bool {
        self.verdict == Some(Verdict::TimeLimit)
    }

    /// Whether it ran out of time or memory. Which comes first is often a matter of luck.
    pub(super) fn is_exhausted(&self) -> bool {
        self.timed_out() || self.verdict == Some(Verdict::MemoryLimit)
    }
}

impl Examiner {
    pub(super) fn new(plan: Plan, exchange: Rc<Exchange>) -> Examiner {
        Examiner {
            timeouts: Timeouts::new(&plan),
            plan,
            exchange,
            tally: Tally::default(),
            warm_strikes: 0,
            notes: Vec::new(),
            cpu_used: Duration::ZERO,
            cpu_deadline: None,
            has_tried_costliest: false,
        }
    }

    pub(super) fn is_search(&self) -> bool {
        matches!(self.plan.goal, Goal::Search { .. })
    }

    /// Whether the judge's own limits apply.
    pub(super) fn holds_to_judge(&self) -> bool {
        !self.is_search() && self.plan.pace != Pace::Unknown
    }

    /// Adds a note to the report, once.
    pub(super) fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The quickest run on offer, with no more time than the input should need. It can raise a
    /// suspicion, but not prove one.
    pub(super) async fn screen(&mut self, input: &[Values]) -> Outcome {
        let mut limits = self.timeouts.impatient(input);
        limits.cpu = limits.cpu.min(self.spare_cpu().max(self.timeouts.least()));
        self.run(input, limits, false).await
    }

    /// The CPU time that is left for making a failure smaller and explaining it.
    pub(super) fn spare_cpu(&self) -> Duration {
        let deadline = self.cpu_deadline.unwrap_or(Duration::MAX);
        deadline.saturating_sub(self.cpu_used)
    }

    pub(super) async fn run(&mut self, input: &[Values], limits: Limits, fresh: bool) -> Outcome {
        let text = self.plan.judge.write(input);
        let run = self.run_text(text, limits, fresh).await;
        self.judge_run(input.to_vec(), run, limits)
    }

    pub(super) async fn run_text(&self, input: String, limits: Limits, fresh: bool) -> Run {
        let number = self.submit_as_is(input, limits, fresh);
        let (_, run, _) = self.exchange.wait(|job| job == number).await;
        run
    }

    /// Hands out a test beside others. In a verdict it gets less than its full time, or every lane
    /// would wait that out at once. If that is too little, the proof gives it the rest.
    pub(super) fn submit(&self, input: String, mut limits: Limits, fresh: bool) -> usize {
        if self.holds_to_judge() {
            let mut enough = self.timeouts.least();
            if fresh {
                enough += self.tally.cpu * 2;
            }
            if !self.has_tried_costliest {
                let left = OPENING.saturating_sub(self.cpu_used);
                enough = enough.min(left / self.plan.lanes as u32);
            }
            limits.cpu = limits.cpu.min(enough);
        }
        self.submit_as_is(input, limits, fresh)
    }

    fn submit_as_is(&self, input: String, limits: Limits, fresh: bool) -> usize {
        let fresh = fresh || self.warm_strikes >= STRIKES;
        self.exchange.submit(input, limits, fresh)
    }

    /// Gives a run its verdict, and counts what it cost.
    pub(super) fn judge_run(&mut self, input: Vec<Values>, run: Run, limits: Limits) -> Outcome {
        self.cpu_used += run.cpu;
        let has_passed = run.ending == Ending::Finished && self.is_right(&input, &run.output);
        let verdict = (!has_passed).then(|| run.ending.verdict());
        if has_passed {
            self.tally.weigh(&run, input.len());
        }
        Outcome {
            input,
            run,
            limits,
            verdict,
        }
    }

    fn is_right(&mut self, input: &[Values], output: &str) -> bool {
        let site = self.plan.judge.site;
        let answer = self.plan.judge.answer(input);
        if !same_tokens(&answer, output) {
            return false;
        }
        let site_refuses = site.compares_lines && !same_lines(&answer, output);
        if site_refuses && self.is_search() {
            self.note(message!("note-white-space", site = site.name));
        }
        !site_refuses || self.is_search()
    }

    /// Whether an outcome failed in a way that can be reported. A search's limit on memory is for
    /// one case alone.
    pub(super) fn accuses(&self, outcome: &Outcome) -> bool {
        let is_shared = self.is_search() && outcome.input.len() > 1;
        outcome.failed() && !(is_shared && outcome.verdict == Some(Verdict::MemoryLimit))
    }

    /// A first, fresh run on a tiny input shows what starting costs, and whether a warm process
    /// hides a fault, such as output that is never flushed.
    pub(super) async fn measure_startup(&mut self, tiny: &[Values]) {
        let limits = self.timeouts.impatient(tiny);
        let outcome = self.run(tiny, limits, true).await;
        if !outcome.timed_out() {
            self.timeouts.startup = outcome.run.cpu;
        }
        if outcome.failed() && outcome.run.ended_itself() && !self.screen(tiny).await.failed() {
            self.warm_strikes = STRIKES;
        }
        self.tally = Tally::new(self.timeouts.startup);
        // Where every test is light, no other run is fresh.
        if self.holds_to_judge() && !outcome.failed() {
            self.tally.weigh(&outcome.run, tiny.len());
        }
    }
}
