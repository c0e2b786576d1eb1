//! Runs the program on a file of games, and judges the run.

use std::time::Duration;

use crate::error::Result;
use crate::output::same_tokens;
use crate::puzzle::{Puzzle, effort};
use crate::report::Verdict;
use crate::run::{Ending, Run};
use crate::runner::{Runner, Subject, locked};

/// One run on one file.
#[derive(Clone, Debug)]
pub(crate) struct Trial<P> {
    pub(crate) file: Vec<P>,
    pub(crate) run: Run,
    /// The CPU time that it was allowed.
    pub(crate) allowed: Duration,
    /// `None` if it passed.
    pub(crate) verdict: Option<Verdict>,
}

impl<P: Puzzle> Trial<P> {
    pub(crate) fn screen(runner: &mut Runner, file: &[P], allowed: Duration) -> Result<Trial<P>> {
        let run = runner.screen(&P::input(file), allowed)?;
        Ok(Trial::judge(runner.subject, file, run, allowed))
    }

    pub(crate) fn fresh(runner: &mut Runner, file: &[P], allowed: Duration) -> Result<Trial<P>> {
        let run = runner.fresh(&P::input(file), allowed)?;
        Ok(Trial::judge(runner.subject, file, run, allowed))
    }

    fn judge(subject: &Subject, file: &[P], run: Run, allowed: Duration) -> Trial<P> {
        let verdict = match run.ending {
            Ending::Finished if same_tokens(&run.output, &P::output(file)) => None,
            Ending::Finished => Some(Verdict::WrongAnswer),
            Ending::Crashed(_) | Ending::TooManyProcesses => Some(Verdict::RuntimeError),
            Ending::OutOfTime | Ending::Stalled => Some(Verdict::TimeLimit),
            Ending::OutOfMemory => Some(Verdict::MemoryLimit),
            Ending::TooMuchOutput => Some(Verdict::OutputLimit),
        };
        if verdict.is_none() {
            locked(&subject.tally).weigh(&run, file.len());
        }
        Trial {
            file: file.to_vec(),
            run,
            allowed,
            verdict,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict.is_some()
    }

    /// Whether it failed in a way that can be reported: the memory limit is for one game alone.
    pub(crate) fn accuses(&self) -> bool {
        self.failed() && (self.verdict != Some(Verdict::MemoryLimit) || self.file.len() == 1)
    }

    pub(crate) fn timed_out(&self) -> bool {
        self.verdict == Some(Verdict::TimeLimit)
    }
}

/// How long a run may take before it looks like a hang. Waiting out the full limit on every tiny
/// input that hangs would leave no time to shrink it. Only the full limit gives a verdict.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patience {
    limit: Duration,
    /// The CPU time of a fresh run on a tiny input.
    pub(crate) startup: Duration,
    /// It grows each time a run that looked like a hang was only slow.
    slack: f64,
}

impl Patience {
    /// For starting a host, and for the clock's coarse ticks.
    const LEAST: Duration = Duration::from_millis(150);
    /// A file of many games is put together to take far less than this.
    const FOR_MANY: Duration = Duration::from_secs(1);

    pub(crate) fn new(limit: Duration) -> Patience {
        Patience {
            limit,
            startup: (limit / 60).min(Patience::FOR_MANY),
            slack: 1.0,
        }
    }

    pub(crate) fn with<P: Puzzle>(&self, file: &[P]) -> Duration {
        let mut work = self.limit.mul_f64(effort(file).min(1.0));
        if file.len() > 1 {
            work = (work + Patience::LEAST * 2).min(Patience::FOR_MANY);
        }
        (self.least() + work.mul_f64(self.slack)).min(self.limit)
    }

    pub(crate) fn least(&self) -> Duration {
        (Patience::LEAST + self.startup * 3).mul_f64(self.slack)
    }

    /// The time for a second look at what seemed to hang.
    pub(crate) fn again<P>(&self, hung: &Trial<P>) -> Duration {
        (hung.allowed * 3)
            .max(self.limit / 5)
            .min(self.full(&hung.file))
    }

    /// The limit that gives a verdict: every game has its own.
    pub(crate) fn full<P>(&self, file: &[P]) -> Duration {
        self.limit * file.len() as u32
    }

    pub(crate) fn grow(&mut self) {
        self.slack = (self.slack * 3.0).min(1e4);
    }
}
