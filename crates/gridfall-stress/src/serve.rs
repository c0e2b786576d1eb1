//! Does a hunt's jobs, on a thread for each lane. A *lane* does one run at a time, in a folder of
//! its own.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use gridfall_harness::{Action, Hunt, Pace, Plan, Report, Stage, Verdict};

use crate::error::{Error, Result};
use crate::program::Program;
use crate::run::lane::{Observed, Task};

/// How often progress is shown while a long run lasts.
const TICK: Duration = Duration::from_millis(100);

/// A job's number, and what is to be done.
type Assignment = (usize, Task);
/// A lane's number, its job's, and what came of it.
type Completion = (usize, usize, Result<Observed>);

impl Program<'_> {
    /// Hunts as the plan says, on every core. The report includes what building and running the
    /// program have shown.
    pub fn hunt(&mut self, mut plan: Plan, progress: &dyn Fn(Stage)) -> Result<Report> {
        let lanes = thread::available_parallelism().map_or(1, usize::from);
        plan.lanes = lanes;
        plan.can_be_warm = self.built.warm.is_some();
        if !self.built.time_is_comparable {
            plan.pace = Pace::Slower;
        }
        let started = Instant::now();
        let mut hunt = Hunt::new(plan, move || started.elapsed());
        let mut report = self.serve(&mut hunt, lanes, progress)?;

        // A run that had to be stopped would only be stopped again under a sanitizer.
        if let Some(failure) = &mut report.failure
            && let Verdict::WrongAnswer | Verdict::RuntimeError = failure.verdict
        {
            failure.evidence = self.sanitize(&failure.input);
        }
        report.notes.splice(..0, self.builder.notes.clone());
        // What the site would refuse bears on a verdict. In a search it is only worth a note.
        let refusals = self.builder.refusals.clone();
        if self.builder.is_for_verdict {
            report.refusals = refusals;
        } else {
            report.notes.splice(..0, refusals);
        }
        Ok(report)
    }

    /// Does the jobs of a hunt that was planned for so many lanes, until it is done.
    fn serve(&mut self, hunt: &mut Hunt, lanes: usize, progress: &dyn Fn(Stage)) -> Result<Report> {
        let interrupted = self.builder.stop();
        let done = AtomicBool::new(false);
        let stop = &|| done.load(Relaxed) || interrupted();
        thread::scope(|scope| {
            let (completed, completions) = mpsc::channel();
            let mut workers = Vec::new();
            for index in 0..lanes {
                let mut lane = self.lane(&format!("lane-{index}"))?;
                let (worker, assignments) = mpsc::channel::<Assignment>();
                let completed = completed.clone();
                thread::Builder::new().spawn_scoped(scope, move || {
                    for (number, task) in assignments {
                        // Nobody listens once the hunt is done.
                        let _ = completed.send((index, number, lane.run(task, stop)));
                    }
                })?;
                workers.push(worker);
            }
            let report = self.dispatch(hunt, &workers, &completions, progress);
            done.store(true, Relaxed);
            report
        })
    }

    fn dispatch(
        &mut self,
        hunt: &mut Hunt,
        workers: &[Sender<Assignment>],
        completions: &Receiver<Completion>,
        progress: &dyn Fn(Stage),
    ) -> Result<Report> {
        let interrupted = self.builder.stop();
        // A stack, so that the lane used last is used next: a process that it keeps between runs
        // is the most warmed up.
        let mut idle: Vec<usize> = (0..workers.len()).rev().collect();
        while !interrupted() {
            match hunt.next() {
                Action::Done(report) => return Ok(*report),
                Action::Run(job) => {
                    let worker = &workers[idle.pop().unwrap_or_default()];
                    let assignment = (job.number, self.task(job)?);
                    worker.send(assignment).map_err(|_| Error::Interrupted)?;
                }
                Action::Wait => {
                    progress(hunt.stage());
                    if let Ok((index, number, observed)) = completions.recv_timeout(TICK) {
                        idle.push(index);
                        hunt.finish(number, self.conclude(observed?));
                    }
                }
            }
        }
        Err(Error::Interrupted)
    }
}
