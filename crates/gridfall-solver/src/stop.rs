//! When a long search must stop.
//!
//! With no budget nothing here reads a clock, which would panic on `wasm32-unknown-unknown`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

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
