//! The hunt on a toy puzzle, with programs and a clock that are only pretended.

mod search;
mod toy;
mod verdict;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use gridfall_harness::{Action, Ending, Grid, Hunt, Job, Plan, Report, Run};

/// Runs a hunt to its end. Of the jobs that are out, the latest comes back first. A run that
/// claims more than its limits is stopped, and the clock goes on by the time of each.
fn hunt(plan: Plan, program: impl Fn(&Grid, &Job) -> Run) -> Report {
    let clock = Rc::new(Cell::new(Duration::ZERO));
    let lanes = plan.lanes;
    let reader = Rc::clone(&clock);
    let mut hunt = Hunt::new(plan, move || reader.get());
    let mut out = Vec::new();
    loop {
        match hunt.next() {
            Action::Run(job) => out.push(job),
            Action::Done(report) => return *report,
            Action::Wait => {
                assert!(out.len() <= lanes);
                let job = out.pop().unwrap();
                let mut run = program(&toy::grid(&job.input), &job);
                if run.cpu > job.limits.cpu {
                    (run.ending, run.cpu) = (Ending::OutOfTime, job.limits.cpu);
                } else if run.memory > job.limits.memory {
                    run.ending = Ending::OutOfMemory;
                }
                clock.set(clock.get() + run.cpu);
                hunt.finish(job.number, run);
            }
        }
    }
}

/// A run that takes so many milliseconds.
fn prints(output: String, millis: u64) -> Run {
    Run {
        output,
        cpu: Duration::from_millis(millis),
        ..Run::default()
    }
}

fn right(grid: &Grid, millis: u64) -> Run {
    prints(toy::sum(grid), millis)
}

fn note_ids(report: &Report) -> Vec<&str> {
    report.notes.iter().map(|note| note.id()).collect()
}

fn cause(report: &Report) -> Option<&'static str> {
    Some(report.failure.as_ref().unwrap().diagnosis.as_ref()?.name)
}

fn failing_grid(report: &Report) -> Grid {
    toy::grid(&report.failure.as_ref().unwrap().input)
}
