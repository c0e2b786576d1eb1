//! The threads, the memory and the time that a long search may use.

use std::fmt;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::stop::Stop;
use crate::switches::{Switch, Switches};

/// Small beside a laptop's memory, and only a search of many seconds fills it.
const DEFAULT_MEMORY_MB: usize = 256;

/// Solves games with threads, a memory limit, a time budget and reports of progress `P`. Use it as
/// [`bricks::Solver`](crate::bricks::Solver) or [`tiles::Solver`](crate::tiles::Solver).
///
/// A search that is not stopped gives the same answer and the same moves on any number of threads
/// and with any memory. One that is stopped still gives a good line, with `optimal` false where
/// that is not proved best.
#[derive(Clone, Copy)]
#[must_use]
pub struct Solver<'a, P> {
    threads: usize,
    memory_mb: usize,
    budget: Option<Duration>,
    stop_flag: Option<&'a AtomicBool>,
    on_progress: Option<&'a (dyn Fn(P) + Sync)>,
    pub(crate) switches: Switches,
}

impl<'a, P> Solver<'a, P> {
    /// A solver that may use every core and 256 MB, for as long as it takes.
    pub fn new() -> Self {
        Solver {
            threads: 0,
            memory_mb: DEFAULT_MEMORY_MB,
            budget: None,
            stop_flag: None,
            on_progress: None,
            switches: Switches::default(),
        }
    }

    /// Works on at most this many threads, and never on more than there are cores. 0 means every
    /// core. A short search starts no thread, and nor does a call from a rayon worker.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Bounds the tables of positions, which only a deep search makes, and which grow as they fill.
    pub fn memory_mb(mut self, memory_mb: usize) -> Self {
        self.memory_mb = memory_mb;
        self
    }

    /// Stops each call after this time, which all the call's games share.
    pub fn budget(mut self, budget: Duration) -> Self {
        self.budget = Some(budget);
        self
    }

    /// Stops once this flag is set: by a signal handler, another thread or the progress callback.
    pub fn stop_flag(mut self, flag: &'a AtomicBool) -> Self {
        self.stop_flag = Some(flag);
        self
    }

    /// Calls this as the search goes on, from any of its threads. It may be called often, so it
    /// should be quick.
    pub fn on_progress(mut self, callback: &'a (dyn Fn(P) + Sync)) -> Self {
        self.on_progress = Some(callback);
        self
    }

    /// A solver that works as the switches say, on one thread unless they ask for two.
    #[cfg(feature = "testing")]
    #[doc(hidden)]
    pub fn with_switches(switches: &[Switch]) -> Self {
        let mut solver = Solver::new().threads(1);
        solver.switches = Switches::of(switches);
        solver
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.memory_mb.saturating_mul(1 << 20)
    }

    pub(crate) fn start_clock(&self) -> Stop<'a> {
        Stop::new(self.budget, self.stop_flag)
    }

    pub(crate) fn report(&self, progress: P) {
        if let Some(on_progress) = self.on_progress {
            on_progress(progress);
        }
    }

    /// Nothing if the calling thread should do the work itself, or the system gives no more
    /// threads. With one thread it asks the system nothing, as WebAssembly requires.
    pub(crate) fn start_pool(&self) -> Option<ThreadPool> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = match self.threads {
            _ if self.switches.has(Switch::TwoThreads) => 2,
            0 => cores(),
            1 => 1,
            most => cores().min(most),
        };
        // While a caller's rayon worker waited for our pool, it would take on more of the caller's
        // tasks, each of which would wait in turn, until its stack ran out.
        if threads == 1 || rayon::current_thread_index().is_some() {
            return None;
        }
        ThreadPoolBuilder::new().num_threads(threads).build().ok()
    }
}

impl<P> Default for Solver<'_, P> {
    fn default() -> Self {
        Solver::new()
    }
}

impl<P> fmt::Debug for Solver<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("threads", &self.threads)
            .field("memory_mb", &self.memory_mb)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
