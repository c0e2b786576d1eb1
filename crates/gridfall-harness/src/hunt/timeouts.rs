//! How long a run may take before it looks like a hang.
//!
//! The factors here only decide how soon a hang is suspected. A run that was merely slow is tried
//! again with more time, so none of them can fail a right program.

use std::time::Duration;

use gridfall_model::Values;

use super::plan::{Goal, Pace, Plan};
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
#[derive(Clone, Copy)]
pub(super) struct Timeouts {
    pub limits: Limits,
    judge: &'static Judge,
    basis: Basis,
    /// The CPU time of a fresh run on a tiny input.
    pub startup: Duration,
    /// It grows each time a run that looked like a hang was only slow.
    slack: f64,
}

/// What the full time for an input goes by.
#[derive(Clone, Copy, PartialEq)]
enum Basis {
    /// In a search, each case has the time of `limits` to itself.
    Cases,
    /// In a verdict, the judge's own time limit for the program, which is this.
    Judge(Duration),
    /// At an unknown pace only a hang is to fail, so the time grows with the effort.
    Effort,
}

impl Timeouts {
    pub(super) fn new(plan: &Plan) -> Timeouts {
        let on_judge = plan.judges_limits();
        let (basis, limits) = match plan.goal {
            _ if plan.pace == Pace::Unknown => (Basis::Effort, Limits::lenient(plan.language)),
            Goal::Verdict => (Basis::Judge(on_judge.cpu), on_judge),
            Goal::Search { limits, .. } => (Basis::Cases, limits),
        };
        // A guess until it is measured: slower languages have longer limits, and start later.
        let startup = match basis {
            Basis::Effort => Duration::ZERO,
            _ => (limits.cpu / 60).min(FOR_MANY),
        };
        Timeouts {
            limits,
            judge: plan.judge,
            basis,
            startup,
            slack: 1.0,
        }
    }

    /// The limits that give a verdict.
    pub(super) fn full(&self, input: &[Values]) -> Limits {
        let effort = self.judge.effort(input);
        self.with_cpu(match self.basis {
            Basis::Cases => self.limits.cpu * input.len() as u32,
            Basis::Judge(limit) if effort <= SMALL_EFFORT => limit.max(LEAST_FOR_SMALL),
            Basis::Judge(_) => self.limits.cpu,
            Basis::Effort => HANG + HANG_FOR_EFFORT.mul_f64(effort),
        })
    }

    /// Enough for a program that is not stuck, by what has been seen of it.
    pub(super) fn impatient(&self, input: &[Values]) -> Limits {
        let mut work = self.limits.cpu.mul_f64(self.judge.effort(input).min(1.0));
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
        if let Basis::Judge(_) = self.basis {
            // Shrinking for a program that is only slow would use up the time for its verdict.
            return self.with_cpu(full);
        }
        let longer = (allowed * 3).max(self.limits.cpu.min(full) / 5);
        self.with_cpu(longer.min(full))
    }

    pub(super) fn with_cpu(&self, cpu: Duration) -> Limits {
        Limits { cpu, ..self.limits }
    }

    /// Gives later runs more time. The bound only keeps a `Duration` from overflowing.
    pub(super) fn grow(&mut self) {
        self.slack = (self.slack * 3.0).min(1e4);
    }
}
