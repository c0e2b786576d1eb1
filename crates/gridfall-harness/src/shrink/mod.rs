//! Makes a failing input small, with few runs of the test.
//!
//! Whole moves, rows and columns go first, in halves and then in ever smaller pieces. That ends
//! in a local minimum, which random edits and fresh, smaller games then try to leave. Single
//! cells come last: they cost the most runs and do not make the board smaller.

mod explore;
mod measures;
mod reduce;

use std::collections::HashSet;
use std::convert::Infallible;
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
    let test = |file: &[P]| Ok::<_, Infallible>(still_fails(file));
    let Ok(small) = try_shrink(file, judge, deadline, test);
    small
}

/// As [`shrink`], for a test that can go wrong itself. Its first error ends the work at once.
pub fn try_shrink<P: Puzzle, E>(
    file: Vec<P>,
    judge: Option<Judge>,
    deadline: Option<Instant>,
    mut still_fails: impl FnMut(&[P]) -> Result<bool, E>,
) -> Result<Vec<P>, E> {
    let mut error = None;
    let mut test = |file: &[P]| still_fails(file).map_err(|it| error = Some(it)).ok();
    let mut shrinker = Shrinker::new(file, judge, deadline, &mut test);
    shrinker.reduce_file(reduce::COARSE);
    for index in 0..shrinker.file.len() {
        shrinker.index = index;
        shrinker.follow_measures();
        shrinker.explore();
    }
    shrinker.reduce_file(reduce::FINE);
    let file = shrinker.file;
    error.map_or(Ok(file), Err)
}

struct Shrinker<'a, P> {
    /// The smallest failing file so far.
    file: Vec<P>,
    /// Which of its games is being worked on.
    index: usize,
    judge: Option<Judge>,
    deadline: Option<Instant>,
    /// Gives `None` to end the work.
    still_fails: &'a mut dyn FnMut(&[P]) -> Option<bool>,
    tested: HashSet<u64>,
}

impl<'a, P: Puzzle> Shrinker<'a, P> {
    fn new(
        file: Vec<P>,
        judge: Option<Judge>,
        deadline: Option<Instant>,
        still_fails: &'a mut dyn FnMut(&[P]) -> Option<bool>,
    ) -> Self {
        Shrinker {
            tested: HashSet::from([fingerprint(&file)]),
            file,
            index: 0,
            judge,
            deadline,
            still_fails,
        }
    }

    /// One game may be needed only for what it leaves behind for the next, so making either
    /// smaller can free the other.
    fn reduce_file(&mut self, pieces: usize) {
        loop {
            let before = self.file.clone();
            self.drop_cases();
            if self.file.len() > 1 {
                self.cut_together(pieces);
            }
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
            shrinker.attempt_file(file);
        });
    }

    fn attempt_file(&mut self, file: Vec<P>) {
        if !file.is_empty() && self.fails(&file) {
            self.file = file;
        }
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
            self.file = self.file_with(&game);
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
        self.fails(&self.file_with(game))
    }

    /// Copies of the current game change with it: the failure may need the same one twice.
    fn file_with(&self, game: &P) -> Vec<P> {
        let current = &self.file[self.index];
        let games = self.file.iter();
        games
            .map(|old| if old == current { game } else { old }.clone())
            .collect()
    }

    fn fails(&mut self, file: &[P]) -> bool {
        let worth_a_run = !self.is_out_of_time()
            && self.judge.is_none_or(|judge| P::is_legal(file, judge))
            && self.tested.insert(fingerprint(file));
        worth_a_run
            && (self.still_fails)(file).unwrap_or_else(|| {
                self.deadline = Some(Instant::now());
                false
            })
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
