//! How long a run may take before it looks like a hang.

use std::time::Duration;

use gridfall_model::format::Values;

use super::plan::Plan;
use crate::judge::Judge;
use crate::run::Limits;

/// For starting a warm process, and for the clock's coarse ticks.
const LEAST: Duration = Duration::from_millis(150);
/// An input of many cases is put together to take far less than this.
const FOR_MANY: Duration = Duration::from_secs(1);
/// At an unknown pace, only a hang takes this long on a tiny input,
const HANG: Duration = Duration::from_secs(4);
/// and this much longer for each unit of effort, which takes a right program seconds.
const HANG_FOR_EFFORT: Duration = Duration::from_secs(200);
/// An input of no more effort than this takes a right program a small part of the judge's limit.
pub(super) const SMALL_EFFORT: f64 = 0.05;
/// So it needs no margin, but for this much to start a runtime on a slow machine.
const LEAST_FOR_SMALL: Duration = Duration::from_secs(2);

/// Waiting out the full limit on every tiny input that hangs would leave no time to shrink it, so
/// most runs get less. Only the full limit gives a verdict.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timeouts {
    pub(super) limits: Limits,
    /// Whether each case of an input has the time of `limits` to itself.
    is_for_each_case: bool,
    /// Where only a hang is to fail, the judge by whose effort an input's time goes.
    by_effort_for: Option<&'static Judge>,
    /// In a verdict, the judge and its own time limit for the program.
    verdict: Option<(&'static Judge, Duration)>,
    /// The CPU time of a fresh run on a tiny input.
    pub(super) startup: Duration,
    /// It grows each time a run that looked like a hang was only slow.
    slack: f64,
}

impl Timeouts {
    pub(super) fn new(limits: Limits, is_for_each_case: bool) -> Timeouts {
        Timeouts {
            limits,
            is_for_each_case,
            by_effort_for: None,
            verdict: None,
            startup: (limits.cpu / 60).min(FOR_MANY),
            slack: 1.0,
        }
    }

    /// For a verdict under the judge's own limits.
    pub(super) fn for_verdict(plan: &Plan) -> Timeouts {
        let limits = plan.judges_limits();
        Timeouts {
            verdict: Some((plan.judge, limits.cpu)),
            ..Timeouts::new(limits, false)
        }
    }

    /// For a program whose pace is unknown.
    pub(super) fn for_hangs(plan: &Plan) -> Timeouts {
        Timeouts {
            by_effort_for: Some(plan.judge),
            startup: Duration::ZERO,
            ..Timeouts::new(Limits::lenient(plan.language), false)
        }
    }

    /// The limits that give a verdict.
    pub(super) fn full(&self, input: &[Values]) -> Limits {
        if let Some(judge) = self.by_effort_for {
            return self.with_cpu(HANG + HANG_FOR_EFFORT.mul_f64(judge.effort(input)));
        }
        if let Some((judge, limit)) = self.verdict
            && judge.effort(input) <= SMALL_EFFORT
        {
            return self.with_cpu(limit.max(LEAST_FOR_SMALL));
        }
        let times = if self.is_for_each_case {
            input.len()
        } else {
            1
        };
        self.with_cpu(self.limits.cpu * times as u32)
    }

    /// Enough for a program that is not stuck, by what has been seen of it.
    pub(super) fn impatient(&self, input: &[Values], judge: &Judge) -> Limits {
        let mut work = self.limits.cpu.mul_f64(judge.effort(input).min(1.0));
        if input.len() > 1 {
            work = (work + LEAST * 2).min(FOR_MANY);
        }
        self.with_cpu((self.least() + work.mul_f64(self.slack)).min(self.limits.cpu))
    }

    /// Enough for a tiny input.
    pub(super) fn least(&self) -> Duration {
        (LEAST + self.startup * 3).mul_f64(self.slack)
    }

    /// For a second look at what seemed to hang when it had `allowed`.
    pub(super) fn second_look(&self, input: &[Values], allowed: Duration) -> Limits {
        let full = self.full(input).cpu;
        if self.verdict.is_some() {
            // Shrinking for a program that is only slow would use up the time for its verdict.
            return self.with_cpu(full);
        }
        let longer = (allowed * 3).max(self.limits.cpu.min(full) / 5);
        self.with_cpu(longer.min(full))
    }

    pub(super) fn with_cpu(&self, cpu: Duration) -> Limits {
        Limits { cpu, ..self.limits }
    }

    pub(super) fn grow(&mut self) {
        self.slack = (self.slack * 3.0).min(1e4);
    }
}
