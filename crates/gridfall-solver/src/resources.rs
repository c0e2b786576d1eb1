//! The time and the threads that a long search may use.
//!
//! With no budget and one thread, nothing here reads a clock or asks the system anything, so the
//! searches also run on `wasm32-unknown-unknown`, where either would panic.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// When a search must stop. The default is never.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stop<'a> {
    deadline: Option<Instant>,
    flag: Option<&'a AtomicBool>,
}

impl<'a> Stop<'a> {
    /// Once `budget` has passed from now, or `flag` is set.
    pub(crate) fn new(budget: Option<Duration>, flag: Option<&'a AtomicBool>) -> Stop<'a> {
        let deadline = budget.and_then(|budget| Instant::now().checked_add(budget));
        Stop { deadline, flag }
    }

    pub(crate) fn is_due(&self) -> bool {
        self.flag.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// The same, with only the first of `ways` equal shares of the time that is left.
    pub(crate) fn share(self, ways: usize) -> Stop<'a> {
        let deadline = self.deadline.map(|end| {
            let now = Instant::now();
            now + end.saturating_duration_since(now) / u32::try_from(ways).unwrap_or(u32::MAX)
        });
        Stop { deadline, ..self }
    }
}

/// How many threads to work on, given the most that the caller allows. 0 allows every core.
pub(crate) fn usable_threads(most: usize) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    match most {
        0 => cores(),
        1 => 1,
        _ => cores().min(most),
    }
}

/// Nothing if the calling thread should do the work itself, or the system gives no more threads.
pub(crate) fn start_pool(threads: usize) -> Option<ThreadPool> {
    // While a caller's rayon worker waited for our pool, it would take on more of the caller's
    // tasks, each of which would wait in turn, until its stack ran out.
    if threads <= 1 || rayon::current_thread_index().is_some() {
        return None;
    }
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
}
