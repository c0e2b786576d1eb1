//! The search for a best line on one settled wall, written once for every layout and back end.

mod beam;
mod bound;
mod depth_first;
mod gains;
mod halves;
mod open;
mod parts;
mod position;
mod shared;
mod shots;
mod table;
mod visits;

use std::sync::atomic::AtomicUsize;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use rayon::ThreadPool;

use super::backend::Backend;
use super::layout::Layout;
use super::watch::Watch;
use crate::switches::{Switch, Switches};
use beam::beam;
use depth_first::DepthFirst;
pub(super) use position::Position;
use shared::{KNOWN_LINE, Shared, Tables};

/// A game that needs more work than this, about a millisecond's, is deep.
const QUICK_WORK: usize = 200_000;
const NARROW_BEAM: usize = 8;
const BEAM_GROWTH: usize = 4;
/// For all the positions that a beam keeps.
const BEAM_BYTES: usize = 16 << 20;
/// Tasks begin where the tree could be this wide, so that threads finish together.
const TASKS: usize = 1_000;

/// Where to drop each ball, and what that leaves.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) remaining: usize,
    pub(super) columns: Vec<usize>,
    pub(super) optimal: bool,
}

impl Line {
    /// The better line, and `self` if they are equal.
    pub(super) fn or_better(self, other: Line) -> Line {
        if other.remaining < self.remaining {
            other
        } else {
            self
        }
    }
}

/// What a search may use, and who is waiting for it.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    pub(super) switches: Switches,
    pub(super) watch: Watch<'a>,
    pub(super) table_bytes: usize,
    pub(super) pool: Option<&'a ThreadPool>,
    /// Counts the positions entered, for the tests of the pruning rules.
    pub(super) positions: Option<&'a AtomicUsize>,
}

/// A short search on one thread with no table. It settles most games, and gives the rest a line.
pub(super) fn quick_search<L: Layout>(
    start: &Position<L>,
    backend: impl Backend,
    context: &Context<'_>,
) -> Line {
    let shared = Shared::new(start.score(), 0, None);
    let finished = !context.switches.has(Switch::Eager)
        && !context.watch.should_stop()
        && DepthFirst::run(start, QUICK_WORK, backend, context, &shared);
    let line = best_line(start, &shared, backend);
    if finished {
        Line {
            optimal: true,
            ..line
        }
    } else {
        with_beam(line, start, NARROW_BEAM, backend, context)
    }
}

/// Searches until no line can beat the one returned, or until told to stop.
pub(super) fn prove<L: Layout>(
    start: &Position<L>,
    known: Line,
    backend: impl Backend,
    context: &Context<'_>,
) -> Line {
    let line = beat(&known, true, start, backend, context);
    if !(context.switches.has(Switch::Tight) && line.optimal) {
        return line;
    }
    // With no slack in the score to beat, a rule that prunes too much loses the line.
    let one_worse = Line {
        remaining: line.remaining + 1,
        ..line
    };
    beat(&one_worse, false, start, backend, context)
}

/// The exact search, which one thread joins only after it has run the beams, if any.
/// `known` and the beams win ties, so it does not matter who finds a score first.
fn beat<L: Layout>(
    known: &Line,
    with_beams: bool,
    start: &Position<L>,
    backend: impl Backend,
    context: &Context<'_>,
) -> Line {
    let tables = Tables::new(context.table_bytes, context.switches.has(Switch::Colliding));
    let task_depth = context.pool.map_or(0, |_| task_depth(start, context));
    let shared = Shared::new(known.remaining, task_depth, Some(tables));
    let beamed = OnceLock::new();
    let search = |thread: usize| {
        if thread == 0 {
            let line = beamed.get_or_init(|| match with_beams {
                true => with_wider_beams(known.clone(), start, backend, context),
                false => known.clone(),
            });
            shared.offer(line.remaining, KNOWN_LINE, &[]);
        }
        DepthFirst::run(start, usize::MAX, backend, context, &shared)
    };
    let finished = match context.pool {
        Some(pool) => !pool.broadcast(|it| search(it.index())).contains(&false),
        None => search(0),
    };
    let beamed = beamed.into_inner().expect("every pool has a thread 0");
    let line = beamed.or_better(best_line(start, &shared, backend));
    Line {
        optimal: line.optimal || finished,
        ..line
    }
}

fn task_depth<L>(start: &Position<L>, context: &Context<'_>) -> usize {
    if context.switches.has(Switch::Eager) {
        start.balls / 2
    } else {
        TASKS.ilog(start.width.max(2)) as usize + 1
    }
}

fn best_line<L: Layout>(start: &Position<L>, shared: &Shared<L>, backend: impl Backend) -> Line {
    shared.with_best_shots(|shots| {
        backend.run(
            #[inline(always)]
            || start.play_out(shots, backend),
        )
    })
}

/// The exact search grows by half or more with each ball, so the first widths stay cheap beside it.
/// Where the last one still found a better line, the game is harder, and a wider one is worth it.
fn with_wider_beams<L: Layout>(
    mut line: Line,
    start: &Position<L>,
    backend: impl Backend,
    context: &Context<'_>,
) -> Line {
    let fitting = BEAM_BYTES / size_of::<Position<L>>() / start.balls.max(1);
    let widest = 2_usize.saturating_pow(start.balls as u32);
    let (mut width, mut has_improved) = (NARROW_BEAM * BEAM_GROWTH, true);
    while width <= widest.min(fitting) && (has_improved || width <= widest.isqrt()) {
        let before = line.remaining;
        line = with_beam(line, start, width, backend, context);
        (width, has_improved) = (width * BEAM_GROWTH, line.remaining < before);
    }
    line
}

fn with_beam<L: Layout>(
    known: Line,
    start: &Position<L>,
    width: usize,
    backend: impl Backend,
    context: &Context<'_>,
) -> Line {
    if known.optimal || context.switches.has(Switch::NoBeam) {
        return known;
    }
    context.watch.report(known.remaining);
    known.or_better(backend.run(
        #[inline(always)]
        || beam(start, width, backend, context),
    ))
}

/// A panic on another thread reaches the caller through the pool, so poison adds nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
