//! The one hunt for an input on which a program fails.
//!
//! It goes through these steps, each a module:
//!
//! 1. `screen` hands out the inputs of the `fixed_set` or of a `schedule`, several at once, until
//!    one raises a suspicion.
//! 2. `prove` shrinks that input, and repeats the failure in a fresh process under the full
//!    limits. If it cannot, the screening goes on.
//! 3. `explain` and `diagnose` work out what the [`Report`] says.
//!
//! The steps are `async` so that they read from top to bottom, but they need no runtime: each
//! waits only for the `exchange`, through which [`Hunt`] hands out jobs and takes back runs.

mod diagnose;
mod examine;
mod exchange;
mod explain;
mod fixed_set;
mod plan;
mod prove;
mod schedule;
mod screen;
mod series;
mod stage;
mod steering;
mod supply;
mod tally;
mod timeouts;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

pub use fixed_set::{HARSH_FACTOR, TYPICAL_FACTOR, Test, choose_fixed_set, fixed_set};
pub use plan::{Extent, Goal, Pace, Plan};
pub use stage::Stage;

use crate::report::Report;
use crate::run::{Job, Run};
use examine::Examiner;
use exchange::Exchange;

/// A hunt in progress. Its front end owns the threads, the clock and the waiting, and to stop it
/// early only drops it.
pub struct Hunt {
    exchange: Rc<Exchange>,
    steps: Pin<Box<dyn Future<Output = Report>>>,
}

/// What a front end is to do next.
#[derive(Debug)]
pub enum Action {
    /// Start this job. No more than [`Plan::lanes`] are out at once.
    Run(Job),
    /// Wait for a job to end, and [finish](Hunt::finish) it.
    Wait,
    /// Stop any job that still runs: the hunt is over.
    Done(Box<Report>),
}

impl Hunt {
    /// A hunt that reads the time, since any moment, from `clock`.
    pub fn new(plan: Plan, clock: impl Fn() -> Duration + 'static) -> Hunt {
        let exchange = Rc::new(Exchange::new(Box::new(clock)));
        let steps = Box::pin(Examiner::new(plan, Rc::clone(&exchange)).hunt());
        Hunt { exchange, steps }
    }

    /// Works until there is something for the front end to do. It must not be called again after
    /// [`Action::Done`].
    #[expect(
        clippy::should_implement_trait,
        reason = "it needs answers between its steps"
    )]
    pub fn next(&mut self) -> Action {
        let context = &mut Context::from_waker(Waker::noop());
        match self.steps.as_mut().poll(context) {
            Poll::Ready(report) => Action::Done(Box::new(report)),
            Poll::Pending => self.exchange.take_job().map_or(Action::Wait, Action::Run),
        }
    }

    /// Takes back what the program did with a job.
    pub fn finish(&mut self, job_number: usize, run: Run) {
        self.exchange.finish(job_number, run);
    }

    /// What it is busy with.
    pub fn stage(&self) -> Stage {
        self.exchange.stage.get()
    }

    /// The whole hunt, for a front end that runs one job at a time.
    pub fn run_with(mut self, mut run: impl FnMut(&Job) -> Run) -> Report {
        loop {
            match self.next() {
                Action::Run(job) => self.finish(job.number, run(&job)),
                Action::Wait => unreachable!("no job is out"),
                Action::Done(report) => return *report,
            }
        }
    }
}
