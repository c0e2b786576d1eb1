//! Turns a suspicion into the smallest failure that a fresh process repeats, or drops it.

use std::time::{Duration, Instant};

use gridfall_harness::{Judge, shrink};

use crate::error::Result;
use crate::examine::{Patience, Trial};
use crate::puzzle::Puzzle;
use crate::report::Verdict;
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
        let again = Trial::fresh(self.runner, &suspect.file, (suspect.allowed * 3).min(full))?;
        if !again.failed() {
            self.patience.grow();
            if again.run.cpu < suspect.allowed / 2 {
                self.runner.subject.distrust_host();
            }
        }
        Ok(self.counts(&again).then_some(again))
    }

    /// A failure on this file in a fresh process, under the full limits.
    fn repeat<P: Puzzle>(&mut self, file: &[P], persist: bool) -> Result<Option<Trial<P>>> {
        let started = Instant::now();
        for attempt in 0..if persist { RETRIES } else { 1 } {
            let trial = Trial::fresh(self.runner, file, self.patience.full(file))?;
            if self.counts(&trial) {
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

    /// The memory limit is for one game alone.
    fn counts<P: Puzzle>(&self, trial: &Trial<P>) -> bool {
        trial.failed() && (trial.verdict != Some(Verdict::MemoryLimit) || trial.file.len() == 1)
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
        // A hang looks the same after a moment, and a smaller input should not need much longer.
        let most = if found.timed_out() {
            Duration::ZERO
        } else {
            found.run.cpu * 3
        };
        let most = self.patience.least() + most;
        let deadline = Instant::now() + time;
        let mut error = None;
        let small = shrink(
            found.file.clone(),
            Some(self.judge),
            Some(deadline),
            |file| {
                let allowed = if found.timed_out() {
                    self.patience.with(file).min(most * 4)
                } else {
                    most
                };
                match Trial::screen(self.runner, file, allowed) {
                    Ok(trial) => self.counts(&trial) && (found.timed_out() || !trial.timed_out()),
                    Err(it) => {
                        error = Some(it);
                        false
                    }
                }
            },
        );
        if let Some(error) = error {
            return Err(error);
        }
        (self.progress)(Progress::Confirming);
        if small == found.file {
            return self.confirm_time(found.clone());
        }
        self.repeat(&small, !found.timed_out())
    }
}
