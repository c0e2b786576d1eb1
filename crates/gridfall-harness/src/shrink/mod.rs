//! Makes a failing input small, with few runs of the test.
//!
//! Whole moves, rows and columns go first, in halves and then in ever smaller pieces. That ends
//! in a local minimum, which random edits and fresh, smaller games then try to leave. Single
//! cells come last: they cost the most runs and do not make the board smaller.

mod explore;
mod reduce;

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::time::Instant;

use crate::draft::Draft;
use crate::{Judge, Puzzle};

/// The smallest file found on which `still_fails` holds, starting from one on which it does.
///
/// With a judge, every file tested is legal. No file is tested twice, and none after the
/// deadline. Without a deadline the result depends only on the file and the test.
///
/// ```
/// use gridfall_harness::{Judge, shrink};
/// use gridfall_model::mineral::{Cave, Game};
///
/// let game = Game::new(Cave::from_fn(40, 30, |_| true)?, [3, 9, 27])?;
/// let too_tall = |file: &[Game]| file[0].cave().height() > 2;
/// let small = shrink(vec![game], Some(Judge::Mineral), None, too_tall);
/// assert_eq!(small[0].to_string(), "3 1\n.\n.\n.\n1\n1\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
pub fn shrink<P: Puzzle>(
    file: Vec<P>,
    judge: Option<Judge>,
    deadline: Option<Instant>,
    mut still_fails: impl FnMut(&[P]) -> bool,
) -> Vec<P> {
    let mut shrinker = Shrinker {
        tested: HashSet::from([fingerprint(&file)]),
        file,
        index: 0,
        judge,
        deadline,
        still_fails: &mut still_fails,
    };
    shrinker.reduce_file(reduce::COARSE);
    for index in 0..shrinker.file.len() {
        shrinker.index = index;
        shrinker.explore();
    }
    shrinker.reduce_file(reduce::FINE);
    shrinker.file
}

struct Shrinker<'a, P> {
    /// The smallest failing file so far.
    file: Vec<P>,
    /// Which of its games is being worked on.
    index: usize,
    judge: Option<Judge>,
    deadline: Option<Instant>,
    still_fails: &'a mut dyn FnMut(&[P]) -> bool,
    tested: HashSet<u64>,
}

impl<P: Puzzle> Shrinker<'_, P> {
    /// One game may be needed only for what it leaves behind for the next, so making either
    /// smaller can free the other.
    fn reduce_file(&mut self, pieces: usize) {
        loop {
            let before = self.file.clone();
            self.drop_cases();
            for index in 0..self.file.len() {
                self.index = index;
                self.reduce(pieces);
            }
            if self.file == before {
                return;
            }
        }
    }

    fn drop_cases(&mut self) {
        let cases = |shrinker: &Self| shrinker.file.len();
        self.sweep(cases, reduce::FINE, |shrinker, cut| {
            let mut file = shrinker.file.clone();
            file.drain(cut);
            if !file.is_empty() && shrinker.fails(&file) {
                shrinker.file = file;
            }
        });
    }

    /// Offers ranges of `0..length` to `attempt`, from the end backwards: halves first, then ever
    /// shorter ones, down to single items or to about this many `pieces`.
    fn sweep(
        &mut self,
        length: impl Fn(&Self) -> usize,
        pieces: usize,
        mut attempt: impl FnMut(&mut Self, Range<usize>),
    ) {
        let mut step = length(self).next_power_of_two().div_ceil(2);
        while step > 0 && length(self) / step <= pieces {
            let mut end = length(self);
            while end > 0 && !self.is_out_of_time() {
                let start = end.saturating_sub(step);
                attempt(self, start..end);
                end = start.min(length(self));
            }
            step /= 2;
        }
    }

    fn draft(&self) -> Draft {
        self.file[self.index].draft()
    }

    /// Takes the draft in place of the current game if it is simpler and still fails.
    fn attempt(&mut self, draft: &Draft) {
        if let Some(game) = P::from_draft(draft, self.judge) {
            self.attempt_game(game);
        }
    }

    fn attempt_game(&mut self, game: P) -> bool {
        let better = self.is_simpler(&game) && self.fails_with(&game);
        if better {
            self.file[self.index] = game;
        }
        better
    }

    fn is_simpler(&self, game: &P) -> bool {
        let weight = |Draft { grid, moves }: Draft| {
            let values: usize = grid.cells.iter().map(|&value| usize::from(value)).sum();
            let rows: usize = moves.iter().sum();
            (grid.cells.len(), moves.len(), grid.count(), values, rows)
        };
        weight(game.draft()) < weight(self.draft())
    }

    fn fails_with(&mut self, game: &P) -> bool {
        let mut file = self.file.clone();
        file[self.index] = game.clone();
        self.fails(&file)
    }

    fn fails(&mut self, file: &[P]) -> bool {
        !self.is_out_of_time()
            && self.judge.is_none_or(|judge| P::is_legal(file, judge))
            && self.tested.insert(fingerprint(file))
            && (self.still_fails)(file)
    }

    fn is_out_of_time(&self) -> bool {
        self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// A collision would only skip one candidate.
fn fingerprint(file: &[impl Hash]) -> u64 {
    let mut hasher = DefaultHasher::new();
    file.hash(&mut hasher);
    hasher.finish()
}
