//! Screens inputs on all cores until one raises a suspicion or the budget ends.

mod schedule;

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{mem, panic, thread};

pub(crate) use schedule::Schedule;

use crate::error::{Error, Result};
use crate::examine::{Patience, Trial};
use crate::puzzle::Puzzle;
use crate::report::Verdict;
use crate::runner::{Runner, Subject, locked};
use crate::session::Progress;

/// After a failure, runs that began earlier get this long to end, so that the earliest failing
/// input is the one reported.
const GRACE: Duration = Duration::from_millis(300);

pub(crate) struct Hunt<'a, P> {
    pub(crate) schedule: Mutex<Schedule<P>>,
    pub(crate) patience: Patience,
    pub(crate) started: Instant,
    pub(crate) budget: Duration,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

/// Failed trials, each with its place in the schedule.
type Suspects<P> = Mutex<Vec<(usize, Trial<P>)>>;

impl<P: Puzzle> Hunt<'_, P> {
    /// The next trials that failed, the earliest first. There are none once the budget is spent.
    pub(crate) fn next_suspects(&self, runners: &mut [Runner]) -> Result<Vec<Trial<P>>> {
        let suspects = Suspects::default();
        let subject = runners[0].subject;
        let ends = thread::scope(|scope| {
            let work = |runner| scope.spawn(|| self.work(runner, &suspects));
            let workers: Vec<_> = runners.iter_mut().map(work).collect();
            let ends = workers.into_iter().map(|worker| worker.join());
            Vec::from_iter(ends.map(|end| end.unwrap_or_else(|it| panic::resume_unwind(it))))
        });
        *locked(&subject.recall) = None;
        for end in ends {
            match end {
                Err(Error::Interrupted) if !subject.interrupted.load(Relaxed) => {}
                other => other?,
            }
        }
        let mut suspects = mem::take(&mut *locked(&suspects));
        suspects.sort_by_key(|(number, _)| *number);
        Ok(suspects.into_iter().map(|(_, trial)| trial).collect())
    }

    fn work(&self, runner: &mut Runner, suspects: &Suspects<P>) -> Result<()> {
        while locked(suspects).is_empty() {
            let mut schedule = locked(&self.schedule);
            let spent = self.started.elapsed();
            if spent >= self.budget && !schedule.has_saved() {
                break;
            }
            let mut order = schedule.next(spent.div_duration_f64(self.budget));
            drop(schedule);

            let began = Instant::now();
            let (shapes, file) = order.fill();
            let trial = self.examine(runner, &file)?;
            locked(&self.schedule).settle(&order, &file, began.elapsed(), self.patience.startup);
            self.count(runner.subject, &shapes);
            if trial.failed() {
                // A slow run is too often innocent to cut the others short for.
                if !trial.timed_out() {
                    locked(&runner.subject.recall).get_or_insert(Instant::now() + GRACE);
                }
                locked(suspects).push((order.number, trial));
            }
        }
        Ok(())
    }

    /// Tries a file. The limits are for one game alone, so a file that passes one is taken apart.
    fn examine(&self, runner: &mut Runner, file: &[P]) -> Result<Trial<P>> {
        let mut whole = self.examine_whole(runner, file)?;
        let out_of_memory = whole.verdict == Some(Verdict::MemoryLimit);
        if file.len() == 1 || !(whole.timed_out() || out_of_memory) {
            return Ok(whole);
        }
        let mut cpu = Duration::ZERO;
        for game in file.chunks(1) {
            let alone = self.examine_whole(runner, game)?;
            if alone.failed() {
                return Ok(alone);
            }
            let startup = self.patience.startup * u32::from(!alone.run.warm);
            cpu += alone.run.cpu.saturating_sub(startup);
        }
        if out_of_memory {
            locked(&self.schedule).most_games = file.len() / 2;
            (runner.subject).note(
                "The program goes over the memory limit on a file of many cases, though on none \
                 of them alone. The judge would reject that: free each case's memory.",
            );
        }
        // Games that are quick alone and endless together remain a suspect.
        if out_of_memory || cpu > whole.allowed / 4 {
            whole.verdict = None;
        }
        Ok(whole)
    }

    fn examine_whole(&self, runner: &mut Runner, file: &[P]) -> Result<Trial<P>> {
        let (allowed, full) = (self.patience.with(file), self.patience.full(file));
        // A long run gains little from a warm process, and a fresh one need not be repeated.
        if allowed > full / 3 && self.patience.least() < allowed {
            Trial::fresh(runner, file, full)
        } else {
            Trial::screen(runner, file, allowed)
        }
    }

    pub(crate) fn count(&self, subject: &Subject, shapes: &[&'static str]) {
        let mut tally = locked(&subject.tally);
        tally.count(shapes);
        (self.progress)(Progress::Hunting {
            cases: tally.shapes.values().sum(),
            spent: self.started.elapsed(),
        });
    }
}
