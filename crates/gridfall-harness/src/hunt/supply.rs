//! Where a hunt's tests come from, and when they end.

use std::collections::VecDeque;
use std::time::Duration;

use gridfall_model::Values;

use super::fixed_set::{Test, fixed_set};
use super::plan::{Extent, Goal, Plan};
use super::schedule::{Charge, Schedule};
use super::stage::Stage;
use crate::report::Coverage;

/// The origins of the inputs that a plan gives.
pub(super) const SAVED: &str = "saved";
pub(super) const REMEMBERED: &str = "remembered";

/// The tests that a hunt has yet to hand out.
pub(super) struct Supply {
    /// These come first, whatever the budget.
    given: VecDeque<Test>,
    tests: Tests,
}

enum Tests {
    Fixed {
        tests: Box<dyn Iterator<Item = Test>>,
        issued: usize,
        total: usize,
    },
    Search {
        schedule: Box<Schedule>,
        seed: u32,
        extent: Extent,
    },
}

/// A test that has been handed out.
pub(super) struct Ticket {
    pub test: Test,
    /// How many tests of the fixed set come before it.
    pub place: usize,
    charge: Option<Charge>,
}

impl Supply {
    pub(super) fn new(plan: &Plan) -> Supply {
        let mut given = VecDeque::new();
        for (origin, inputs) in [(SAVED, &plan.saved), (REMEMBERED, &plan.remembered)] {
            for input in inputs {
                given.push_back(Test::given(origin, input.clone(), plan.judge));
            }
        }
        let tests = match plan.goal {
            Goal::Verdict => {
                let (total, tests) = fixed_set(plan.judge);
                Tests::Fixed {
                    tests: Box::new(tests),
                    issued: 0,
                    total,
                }
            }
            Goal::Search { seed, extent, .. } => {
                let schedule = Box::new(Schedule::new(plan.judge, seed));
                Tests::Search {
                    schedule,
                    seed,
                    extent,
                }
            }
        };
        Supply { given, tests }
    }

    /// The next test, after so much time and so many cases.
    pub(super) fn next(&mut self, spent: Duration, cases: usize) -> Option<Ticket> {
        let mut place = 0;
        let mut charge = None;
        let test = match &mut self.tests {
            _ if !self.given.is_empty() => self.given.pop_front()?,
            Tests::Fixed { tests, issued, .. } => {
                let test = tests.next()?;
                place = *issued;
                *issued += 1;
                test
            }
            Tests::Search {
                schedule, extent, ..
            } => {
                let part = extent.part(spent, cases);
                // Even with no budget at all, one case is tried.
                if matches!(extent, Extent::Budget(_)) && part >= 1.0 && cases > 0 {
                    return None;
                }
                let test;
                (test, charge) = schedule.next(part)?;
                test
            }
        };
        Some(Ticket {
            test,
            place,
            charge,
        })
    }

    /// Tells the schedule what a test took.
    pub(super) fn settle(
        &mut self,
        ticket: &Ticket,
        took: Duration,
        plan: &Plan,
        startup: Duration,
    ) {
        if let Tests::Search {
            schedule, extent, ..
        } = &mut self.tests
            && let Some(charge) = ticket.charge
        {
            let input = &ticket.test.input;
            if let Extent::Cases(_) = extent {
                schedule.settle(charge, input, usual_time(input, plan), Duration::ZERO);
            } else {
                schedule.settle(charge, input, took, startup);
            }
        }
    }

    /// From now on, no input of a search has more cases than this.
    pub(super) fn limit_cases(&mut self, most: usize) {
        if let Tests::Search { schedule, .. } = &mut self.tests {
            schedule.most_cases = most;
        }
    }

    pub(super) fn stage(&self, spent: Duration, cases: usize) -> Stage {
        match &self.tests {
            &Tests::Fixed { issued, total, .. } => Stage::Judging {
                done: issued,
                total,
            },
            Tests::Search { extent, .. } => match extent.part(spent, cases) {
                part if part < 1.0 => Stage::Searching { cases, part },
                _ => Stage::Completing(cases),
            },
        }
    }

    /// What has been tried, if the hunt ends with a failure at this place or with none.
    pub(super) fn coverage(&self, failed_at: Option<usize>) -> Coverage {
        match &self.tests {
            &Tests::Fixed { total, .. } => Coverage::FixedSet {
                passed: failed_at.unwrap_or(total),
                total,
            },
            Tests::Search { schedule, seed, .. } => Coverage::Search {
                seed: *seed,
                unreached: schedule.unreached(),
            },
        }
    }
}

impl Extent {
    /// How much of it has gone, from 0 to 1.
    fn part(self, spent: Duration, cases: usize) -> f64 {
        let part = match self {
            Extent::Budget(time) | Extent::AtLeast(time) => spent.div_duration_f64(time),
            Extent::Cases(count) => cases as f64 / count as f64,
        };
        // Nothing of nothing is not a number, and is all of it.
        part.min(1.0)
    }
}

/// What a plain program would take, for a search that must not depend on the clock: a little to
/// start, and the rest by the effort.
fn usual_time(input: &[Values], plan: &Plan) -> Duration {
    Duration::from_secs_f64(0.002 + 0.3 * plan.judge.effort(input))
}
