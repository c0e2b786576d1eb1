//! Shares threads and time among many games.

use std::cell::LazyCell;
use std::sync::atomic::{AtomicUsize, Ordering};

use gridfall_model::bricks::{Flags, Game};
use rayon::ThreadPool;
use rayon::prelude::*;

use super::search::{Context, Line};
use super::watch::Watch;
use super::{Progress, plan};
use crate::switches::{Switch, Switches};

/// Games with fewer cells times balls than this, about twice the judge's largest file, get their
/// quick search on the calling thread.
const SIZE_FOR_THREADS: usize = 1 << 16;
/// Left alone, rayon hands out long runs of games, and one thread ends well before the other.
const GAMES_AT_A_TIME: usize = 32;
/// So many games still get a beam after the order to stop. More would keep the caller waiting.
const LATE_BEAMS: usize = 200;

pub(super) struct Batch<'a> {
    pub(super) games: &'a [Game],
    pub(super) context: Context<'a>,
    pub(super) on_progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl Batch<'_> {
    /// Gives every game a line before any game is given much time.
    pub(super) fn solve(
        &self,
        start_pool: impl FnOnce() -> Option<ThreadPool>,
    ) -> Vec<(Line, Flags)> {
        let pool = LazyCell::new(start_pool);
        let size = |game: &Game| game.wall().width() * game.wall().height() * game.balls();
        let is_large =
            self.games.iter().map(size).fold(0, usize::saturating_add) > SIZE_FOR_THREADS;
        let mut found = self.search_all_quickly(if is_large { pool.as_ref() } else { None });
        // A game that ran out of its share of the time gets what the later ones left.
        while found.iter().any(|(line, _)| !line.optimal) && !self.context.watch.should_stop() {
            self.prove_in_turn(&mut found, pool.as_ref());
        }
        found
    }

    fn search_all_quickly(&self, pool: Option<&ThreadPool>) -> Vec<(Line, Flags)> {
        let (solved, late) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let search = |(index, game): (usize, &Game)| {
            let mut context = self.context;
            if context.watch.should_stop() && late.fetch_add(1, Ordering::Relaxed) >= LATE_BEAMS {
                context.switches = Switches::of(&[Switch::NoBeam]);
            }
            let (line, flags) = plan::quick_search(game, &context);
            if self.on_progress.is_some() && line.optimal {
                self.report(
                    solved.fetch_add(1, Ordering::Relaxed) + 1,
                    index,
                    line.remaining,
                );
            }
            (line, flags)
        };
        match pool {
            Some(pool) => {
                let games = self
                    .games
                    .par_iter()
                    .enumerate()
                    .with_max_len(GAMES_AT_A_TIME);
                pool.install(|| games.map(search).collect())
            }
            None => self.games.iter().enumerate().map(search).collect(),
        }
    }

    /// Puts all threads on one unproved game after another, each with its share of the time left.
    fn prove_in_turn(&self, found: &mut [(Line, Flags)], pool: Option<&ThreadPool>) {
        let mut waiting = found.iter().filter(|(line, _)| !line.optimal).count();
        let mut solved = found.len() - waiting;
        for (index, known) in found
            .iter_mut()
            .enumerate()
            .filter(|(_, (line, _))| !line.optimal)
        {
            let fewest = AtomicUsize::new(known.0.remaining);
            let on_score = |score: usize| {
                self.report(
                    solved,
                    index,
                    fewest.fetch_min(score, Ordering::Relaxed).min(score),
                );
            };
            let watch = Watch {
                stop: self.context.watch.stop.share(waiting),
                on_score: Some(&on_score),
            };
            let context = Context {
                watch,
                pool,
                ..self.context
            };
            known.0 = plan::prove(&self.games[index], known.clone(), &context);
            solved += usize::from(known.0.optimal);
            waiting -= 1;
        }
    }

    fn report(&self, solved: usize, game: usize, remaining: usize) {
        if let Some(on_progress) = self.on_progress {
            on_progress(Progress {
                solved,
                game,
                remaining,
            });
        }
    }
}
