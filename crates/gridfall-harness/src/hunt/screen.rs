//! Keeps every lane busy with tests until one fails for certain or the supply ends.

use std::collections::BTreeMap;
use std::time::Duration;

use gridfall_model::message;

use super::examine::{Examiner, Outcome};
use super::fixed_set::{HARSH_FACTOR, HEAVY, TYPICAL_FACTOR, Test};
use super::plan::{Extent, Goal, Pace};
use super::supply::{REMEMBERED, Supply, Ticket};
use super::timeouts::SMALL_EFFORT;
use crate::messages::MESSAGES;
use crate::report::{Report, Verdict};
use crate::run::{Limits, seconds};

/// After a failure, a search waits for the earlier runs that may take no longer than this, so
/// that a seed mostly gives the same report. A verdict waits for all.
const WORTH_WAITING: Duration = Duration::from_secs(1);
/// A program that runs slower here than on the judge gets so many times as long on such a test.
const SLOWER_HERE: u32 = 5;

/// A test that is out.
struct Running {
    ticket: Ticket,
    limits: Limits,
    began: Duration,
}

impl Examiner {
    /// The whole hunt.
    pub(super) async fn hunt(mut self) -> Report {
        let judge = self.plan.judge;
        self.measure_startup(&[judge.tiny_case()]).await;
        let mut supply = Supply::new(&self.plan);
        let found = self.find_failure(&mut supply).await;
        let coverage = supply.coverage(found.as_ref().map(|(place, _)| *place));
        if let count @ 1.. = self.tally.repaired {
            self.note(message!("note-repaired", count));
        }
        let failure = match found {
            Some((_, proof)) => {
                if proof.timed_out() && self.holds_to_judge() {
                    let limit = seconds(self.plan.judges_limits().cpu);
                    self.note(message!(
                        "note-time-factors",
                        limit,
                        typical = TYPICAL_FACTOR,
                        harsh = HARSH_FACTOR
                    ));
                }
                Some(self.explain(proof).await)
            }
            None => {
                self.note_on_pass();
                None
            }
        };
        Report {
            judge,
            coverage,
            shapes: self.tally.shapes,
            cpu: self.tally.cpu,
            memory: self.tally.memory,
            refusals: Vec::new(),
            notes: self.notes,
            failure,
        }
    }

    /// The first failure that can be proved, and the place of the test that led to it.
    async fn find_failure(&mut self, supply: &mut Supply) -> Option<(usize, Outcome)> {
        let started = self.exchange.now();
        let mut running = BTreeMap::new();
        // Both are by the number of the job. A suspect has its place in the fixed set.
        let mut suspects: BTreeMap<usize, (usize, Outcome)> = BTreeMap::new();
        let mut issued = 0;
        loop {
            let spent = self.exchange.now().saturating_sub(started);
            while suspects.is_empty()
                && running.len() < self.plan.lanes
                && let Some(ticket) = supply.next(spent, issued)
            {
                issued += ticket.test.input.len();
                let (limits, fresh) = self.conditions(&ticket.test);
                let text = self.plan.judge.write(&ticket.test.input);
                let number = self.submit(text, limits, fresh);
                let began = self.exchange.now();
                running.insert(
                    number,
                    Running {
                        ticket,
                        limits,
                        began,
                    },
                );
            }

            let holds_up = |test: &Running| !self.is_search() || test.limits.cpu <= WORTH_WAITING;
            if let Some(first) = suspects.first_entry()
                && !running.range(..first.key()).any(|(_, test)| holds_up(test))
            {
                let (place, suspect) = first.remove();
                if let Some(suspect) = self.narrow(suspect, supply).await
                    && let Some(proof) = self.prove(suspect).await
                {
                    return Some((place, proof));
                }
                continue;
            }
            if running.is_empty() {
                return None;
            }

            let stage = supply.stage(spent, self.tally.cases());
            self.exchange.stage.set(stage);
            let (number, run, ended) = self.exchange.wait(|job| running.contains_key(&job)).await;
            let Running {
                ticket,
                limits,
                began,
            } = running.remove(&number)?;
            let took = ended.saturating_sub(began);
            supply.settle(&ticket, took, &self.plan, self.timeouts.startup);
            self.tally.count(&ticket.test);
            let outcome = self.judge_run(ticket.test.input, run, limits);
            if outcome.failed() {
                suspects.insert(number, (ticket.place, outcome));
            } else if ticket.test.shapes[0] == REMEMBERED {
                self.tally.repaired += 1;
            }
        }
    }

    /// The limits of a test, and whether it needs a fresh process.
    fn conditions(&self, test: &Test) -> (Limits, bool) {
        let judges = self.plan.judges_limits();
        let effort = self.plan.judge.effort(&test.input);
        if self.holds_to_judge() {
            // A test that is not small is run fresh, where its cost can be measured.
            let is_measured = effort > SMALL_EFFORT;
            let is_slower = is_measured && self.plan.pace == Pace::Slower;
            let cpu = judges.cpu * test.time_factor() * if is_slower { SLOWER_HERE } else { 1 };
            return (Limits { cpu, ..judges }, is_measured);
        }
        let impatient = self.timeouts.impatient(&test.input);
        let full = self.timeouts.full(&test.input);
        if test.is_harsh || effort / test.input.len() as f64 > HEAVY {
            // The deepest recursion is here, so this is where the judge's stack is tried.
            let stack = judges.stack.min(full.stack);
            return (Limits { stack, ..full }, true);
        }
        // A long run gains little from a warm process, and a fresh one need not be repeated.
        let is_long = impatient.cpu > full.cpu / 3 && impatient.cpu > self.timeouts.least();
        (if is_long { full } else { impatient }, is_long)
    }

    /// Holds a suspect to what is asked of it. A search asks less than the judge: its stack is
    /// larger, and its limits are for one case alone.
    async fn narrow(&mut self, mut suspect: Outcome, supply: &mut Supply) -> Option<Outcome> {
        if self.holds_to_judge() {
            self.timeouts.limits = suspect.limits;
            return Some(suspect);
        }
        let full = self.timeouts.full(&suspect.input);
        if suspect.limits.stack < full.stack && suspect.run.crashed() {
            let limit = suspect.limits.stack >> 20;
            suspect = self.run(&suspect.input, full, true).await;
            if !suspect.failed() {
                self.note(message!("note-over-stack", limit));
                return None;
            }
        }
        if suspect.input.len() == 1 || !suspect.is_exhausted() {
            return Some(suspect);
        }
        let mut cpu = Duration::ZERO;
        for case in suspect.input.chunks(1) {
            let alone = self.screen(case).await;
            if alone.failed() {
                return Some(alone);
            }
            let startup = self.timeouts.startup * u32::from(!alone.run.warm);
            cpu += alone.run.cpu.saturating_sub(startup);
        }
        if suspect.verdict == Some(Verdict::MemoryLimit) {
            supply.limit_cases(suspect.input.len() / 2);
            self.note(message!("note-memory-adds-up"));
            return None;
        }
        // Cases that are quick alone and endless together remain a suspect.
        (cpu <= suspect.limits.cpu / 4).then_some(suspect)
    }

    fn note_on_pass(&mut self) {
        self.notes.extend(self.tally.over_judge(&self.plan));
        if self.is_search() && self.plan.can_be_warm && self.tally.was_mostly_fresh() {
            self.note(message!("note-run-fresh"));
        }
        // A search that its budget has cut short says what it has not reached.
        if !matches!(
            self.plan.goal,
            Goal::Search {
                extent: Extent::Budget(_),
                ..
            }
        ) {
            self.notes
                .extend(self.tally.short_of_judge(self.plan.judge));
        }
        if let Some(harder) = self.plan.judge.harder {
            self.note(message!("note-harder-judge", harder));
        }
    }
}
