use std::sync::atomic::AtomicUsize;

use rayon::ThreadPool;

use crate::stop::Stop;
use crate::switches::Switches;

/// What a search may use, and who is waiting for it.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    pub(super) switches: Switches,
    pub(super) stop: Stop<'a>,
    pub(super) on_score: Option<&'a (dyn Fn(usize) + Sync)>,
    pub(super) table_bytes: usize,
    pub(super) pool: Option<&'a ThreadPool>,
    /// Adds up the work done, for the tests of the pruning rules.
    pub(super) work: Option<&'a AtomicUsize>,
}

impl Context<'_> {
    /// Tells of a line that leaves at most `remaining` bricks.
    pub(super) fn report(&self, remaining: usize) {
        if let Some(on_score) = self.on_score {
            on_score(remaining);
        }
    }
}
