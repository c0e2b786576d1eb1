//! Turns a suspicion into the smallest failure that a fresh process repeats, or drops it.

use std::time::{Duration, Instant};

use gridfall_harness::{Judge, try_shrink};

use crate::error::Result;
use crate::examine::{Patience, Trial};
use crate::puzzle::Puzzle;
use crate::runner::Runner;
use crate::session::Progress;

const SHRINK_TIME: Duration = Duration::from_secs(12);
/// Less, since the full time limit has yet to be waited out.
const SHRINK_TIME_FOR_HANG: Duration = Duration::from_secs(5);
/// How hard to try for a failure that was seen in a fresh process and did not come again.
const RETRY_TIME: Duration = Duration::from_secs(2);
const RETRIES: usize = 200;

pub(crate) const VARIES: &str = "The program's output varies from run to run on the same input. \
    Look for uninitialised memory, random numbers, hash order or a race.";

pub(crate) struct Prover<'a, 'b> {
    pub(crate) runner: &'a mut Runner<'b>,
    pub(crate) patience: &'a mut Patience,
    pub(crate) judge: Judge,
    pub(crate) progress: &'a dyn Fn(Progress),
}

impl Prover<'_, '_> {
    pub(crate) fn prove<P: Puzzle>(&mut self, suspect: Trial<P>) -> Result<Option<Trial<P>>> {
        (self.progress)(Progress::Confirming);
        let Some(found) = self.reproduce(suspect)? else {
            return Ok(None);
        };
        let time = if found.timed_out() {
            SHRINK_TIME_FOR_HANG
        } else {
            SHRINK_TIME
        };
        let mut proof = self.shrink_and_confirm(&found, time)?;
        if proof.is_none() && !found.timed_out() {
            // The host, or luck, led the shrinker astray.
            self.runner.subject.give_up_host();
            proof = self.shrink_and_confirm(&found, time / 3)?;
        }
        if proof.is_none() {
            proof = self.confirm_time(found)?;
        }
        if proof.is_none() {
            self.patience.grow();
        }
        Ok(proof)
    }

    /// The same file in a fresh process, if it fails there too. A hang gets more time, but not
    /// yet all: that is better spent on the shrunk input.
    fn reproduce<P: Puzzle>(&mut self, suspect: Trial<P>) -> Result<Option<Trial<P>>> {
        let full = self.patience.full(&suspect.file);
        if !suspect.timed_out() {
            let again = self.repeat(&suspect.file, !suspect.run.warm)?;
            match (&again, suspect.run.warm) {
                (Some(_), _) => {}
                (None, true) => self.runner.subject.give_up_host(),
                (None, false) => self.runner.subject.note(VARIES),
            }
            return Ok(again);
        }
        if suspect.allowed == full && !suspect.run.warm {
            return Ok(Some(suspect));
        }
        let again = Trial::fresh(self.runner, &suspect.file, self.patience.again(&suspect))?;
        if !again.failed() {
            if suspect.run.warm && again.run.cpu < suspect.allowed / 2 {
                self.runner.subject.distrust_host();
            } else {
                self.patience.grow();
            }
        }
        Ok(again.accuses().then_some(again))
    }

    /// A failure on this file in a fresh process, under the full limits.
    fn repeat<P: Puzzle>(&mut self, file: &[P], persist: bool) -> Result<Option<Trial<P>>> {
        let started = Instant::now();
        for attempt in 0..if persist { RETRIES } else { 1 } {
            let trial = Trial::fresh(self.runner, file, self.patience.full(file))?;
            if trial.accuses() {
                if attempt > 0 {
                    self.runner.subject.note(VARIES);
                }
                return Ok(Some(trial));
            }
            if started.elapsed() > RETRY_TIME {
                break;
            }
        }
        Ok(None)
    }

    /// Holds a fresh failure that ran out of patience to the full time limit.
    fn confirm_time<P: Puzzle>(&mut self, found: Trial<P>) -> Result<Option<Trial<P>>> {
        if found.timed_out() && found.allowed < self.patience.full(&found.file) {
            return self.repeat(&found.file, false);
        }
        Ok(Some(found))
    }

    fn shrink_and_confirm<P: Puzzle>(
        &mut self,
        found: &Trial<P>,
        time: Duration,
    ) -> Result<Option<Trial<P>>> {
        (self.progress)(Progress::Shrinking);
        let (file, deadline) = (found.file.clone(), Instant::now() + time);
        let small = try_shrink(file, Some(self.judge), Some(deadline), |file| {
            self.still_fails(file, found)
        })?;
        (self.progress)(Progress::Confirming);
        if small == found.file {
            return self.confirm_time(found.clone());
        }
        self.repeat(&small, !found.timed_out())
    }

    /// One mistake can crash on one input and print nonsense on another, and what looks like a
    /// hang may be on its way to any limit. Otherwise the verdict must stay the same.
    fn still_fails<P: Puzzle>(&mut self, file: &[P], found: &Trial<P>) -> Result<bool> {
        let allowed = if found.timed_out() {
            self.patience.with(file).min(self.patience.least() * 4)
        } else {
            (self.patience.least() + found.run.cpu * 3).min(self.patience.full(file))
        };
        let trial = Trial::screen(self.runner, file, allowed)?;
        let same =
            trial.verdict == found.verdict || trial.run.ended_itself() && found.run.ended_itself();
        Ok(trial.accuses() && (same || found.timed_out()))
    }
}
