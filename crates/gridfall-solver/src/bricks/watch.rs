use crate::stop::Stop;

/// How a search learns that it must stop, and tells how far it has got.
#[derive(Clone, Copy, Default)]
pub(super) struct Watch<'a> {
    pub(super) stop: Stop<'a>,
    pub(super) on_score: Option<&'a (dyn Fn(usize) + Sync)>,
}

impl Watch<'_> {
    pub(super) fn should_stop(&self) -> bool {
        self.stop.is_due()
    }

    /// Tells of a line that leaves at most `remaining` bricks.
    pub(super) fn report(&self, remaining: usize) {
        if let Some(on_score) = self.on_score {
            on_score(remaining);
        }
    }
}
