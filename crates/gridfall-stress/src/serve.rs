//! Does a hunt's jobs, on a thread for each lane.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use gridfall_harness::{Action, Hunt, Report, Stage};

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
    /// Does the jobs of a hunt that was planned for so many lanes, until it is done.
    pub fn serve(
        &mut self,
        hunt: &mut Hunt,
        lanes: usize,
        progress: &dyn Fn(Stage),
    ) -> Result<Report> {
        let interrupted = self.stop();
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
        let interrupted = self.stop();
        // The lane that was last used comes first, since its host is the warmest.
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
