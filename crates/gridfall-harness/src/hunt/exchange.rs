//! Where the steps of a hunt leave jobs for the front end, and find its runs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use super::stage::Stage;
use crate::run::{Job, Limits, Run};

pub(super) struct Exchange {
    clock: Box<dyn Fn() -> Duration>,
    issued: Cell<usize>,
    waiting: RefCell<VecDeque<Job>>,
    /// By the number of the job, each with the time at which it came back.
    finished: RefCell<BTreeMap<usize, (Run, Duration)>>,
    pub stage: Cell<Stage>,
}

impl Exchange {
    pub(super) fn new(clock: Box<dyn Fn() -> Duration>) -> Exchange {
        Exchange {
            clock,
            issued: Cell::default(),
            waiting: RefCell::default(),
            finished: RefCell::default(),
            stage: Cell::new(Stage::Searching {
                cases: 0,
                part: 0.0,
            }),
        }
    }

    pub(super) fn now(&self) -> Duration {
        (self.clock)()
    }

    /// Leaves a job for the front end, and gives its number.
    pub(super) fn submit(&self, input: String, limits: Limits, fresh: bool) -> usize {
        let number = self.issued.replace(self.issued.get() + 1);
        self.waiting.borrow_mut().push_back(Job {
            number,
            input,
            limits,
            fresh,
        });
        number
    }

    /// Waits for one of the jobs that `is_wanted` picks: its number, its run and when it ended.
    pub(super) async fn wait(&self, is_wanted: impl Fn(usize) -> bool) -> (usize, Run, Duration) {
        poll_fn(|_| {
            let mut finished = self.finished.borrow_mut();
            let mut wanted = finished.extract_if(.., |&number, _| is_wanted(number));
            let ready = |(number, (run, at))| Poll::Ready((number, run, at));
            wanted.next().map_or(Poll::Pending, ready)
        })
        .await
    }

    pub(super) fn take_job(&self) -> Option<Job> {
        self.waiting.borrow_mut().pop_front()
    }

    pub(super) fn finish(&self, number: usize, run: Run) {
        self.finished.borrow_mut().insert(number, (run, self.now()));
    }
}
