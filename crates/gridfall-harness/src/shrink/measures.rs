//! A short cut for slow tests: most mistakes that need a large board need one thing to be large,
//! such as a drop or a chain. The solver can look for the smallest board on which that thing is
//! as large, at no cost in runs, and only the board that it finds is tested.

use std::time::Instant;

use super::Shrinker;
use super::reduce::COARSE;
use crate::Puzzle;

/// Below this many cells, random edits do as well.
const WORTHWHILE_AREA: usize = 20;
/// A measure below this says nothing about a mistake.
const TELLING: usize = 4;

impl<P: Puzzle> Shrinker<'_, P> {
    pub(super) fn follow_measures(&mut self) {
        for (which, value) in self.file[self.index].measures().into_iter().enumerate() {
            let game = &self.file[self.index];
            if value < TELLING || game.area() < WORTHWHILE_AREA || game.measures()[which] < value {
                continue;
            }
            let now = Instant::now();
            let deadline = self
                .deadline
                .map(|end| now + end.saturating_duration_since(now) / 10);
            let mut is_as_large = |file: &[P]| Some(file[0].measures()[which] >= value);
            let mut rehearsal =
                Shrinker::new(vec![game.clone()], self.judge, deadline, &mut is_as_large);
            rehearsal.reduce(COARSE);
            rehearsal.explore();
            if self.attempt_game(rehearsal.file.remove(0)) {
                self.reduce(COARSE);
            }
        }
    }
}
