//! The state of a wrong program.

use gridfall_harness::Grid;

use super::flaw::Flaw::{self, *};
use super::flaw::Habit;

/// The program crashed.
pub(super) struct Crash;

pub(super) struct Program {
    pub flaw: Flaw,
    pub habits: &'static [Habit],
    pub cave: Grid,
    pub visited: Grid,
}

impl Program {
    pub(super) fn has(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }

    pub(super) fn erases_as_it_moves(&self) -> bool {
        matches!(
            self.flaw,
            MovedInPlace | MovedInPlaceFromTop | MovedInPlaceFromHit
        )
    }
}
