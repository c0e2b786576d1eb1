use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// How a search learns that it must stop, and tells how far it has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Watch<'a> {
    pub(super) deadline: Option<Instant>,
    pub(super) stop_flag: Option<&'a AtomicBool>,
    pub(super) on_score: Option<&'a (dyn Fn(usize) + Sync)>,
}

impl Watch<'_> {
    pub(super) fn should_stop(&self) -> bool {
        self.stop_flag
            .is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Tells of a line that leaves at most `remaining` bricks.
    pub(super) fn report(&self, remaining: usize) {
        if let Some(on_score) = self.on_score {
            on_score(remaining);
        }
    }
}
