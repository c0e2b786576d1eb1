//! The search for a best line on one settled wall, written once for every layout and back end.

mod beam;
mod bound;
mod breadth_first;
mod depth_first;
mod gains;
mod halves;
mod parts;
mod position;
mod shared;
mod shots;
mod sleeping;
mod table;
mod visits;

use std::sync::OnceLock;

use gridfall_model::bricks::Solution;

use super::context::Context;
use super::layout::Layout;
use crate::switches::Switch;
use depth_first::DepthFirst;
pub(super) use position::Position;
use shared::{KNOWN_LINE, Shared, Tables};

/// A game that needs more work than this, about a millisecond's, is deep.
const QUICK_WORK: usize = 200_000;
/// On a wall of the judge's size, a beam of this width takes less than the quick search.
const NARROW_BEAM: usize = 8;
/// For all the positions that a beam keeps: little beside the tables.
const BEAM_BYTES: usize = 16 << 20;
/// Tasks begin where the tree could be this wide, so that threads finish together.
const TASKS: usize = 1_000;

/// A short search on one thread with no table. It settles most games, and gives the rest a line.
pub(super) fn quick_search<L: Layout>(start: &Position<L>, context: &Context<'_>) -> Solution {
    let line = if context.switches.has(Switch::Eager) || context.stop.is_due() {
        start.play_out(&[])
    } else if breadth_first::suits(start) && !context.switches.has(Switch::NoBreadth) {
        L::run(
            #[inline(always)]
            || breadth_first::search(start, context),
        )
    } else {
        let shared = Shared::new(start.score(), 0, None);
        let found = DepthFirst::run(start, QUICK_WORK, context, &shared);
        let mut line = start.play_out(found.line.columns());
        line.optimal |= found.is_finished;
        line
    };
    with_beam(line, start, NARROW_BEAM, context)
}

/// Searches until no line can beat the one returned, or until told to stop.
pub(super) fn prove<L: Layout>(
    start: &Position<L>,
    known: Solution,
    context: &Context<'_>,
) -> Solution {
    // The exact search grows by half or more with each ball, and the beam by a quarter.
    let fitting = BEAM_BYTES / size_of::<Position<L>>() / start.balls.max(1);
    let width = fitting.min(2 << (start.balls / 3));
    let mut line = beat(known, width, start, context);
    if context.switches.has(Switch::Tight) && line.optimal {
        // With no slack in the score to beat, a rule that prunes too much loses the line.
        line.remaining += 1;
        line = beat(line, 0, start, context);
    }
    line
}

/// The line that leaves fewer bricks, and `first` if they are equal.
pub(super) fn better(first: Solution, second: Solution) -> Solution {
    std::cmp::min_by_key(first, second, |line| line.remaining)
}

/// The exact search, which one thread joins only after it has run a beam.
/// `known` and the beam win ties, so it does not matter who finds a score first.
fn beat<L: Layout>(
    known: Solution,
    beam_width: usize,
    start: &Position<L>,
    context: &Context<'_>,
) -> Solution {
    let task_depth = match context.pool {
        None => 0,
        Some(_) if context.switches.has(Switch::Eager) => start.balls / 2,
        Some(_) => TASKS.ilog(start.width.max(2)) as usize + 1,
    };
    let tables = Tables::new(context.table_bytes, context.switches.has(Switch::Colliding));
    let shared = Shared::new(known.remaining, task_depth, Some(tables));
    let beamed = OnceLock::new();
    let search = |thread| {
        if thread == 0 {
            let line = with_beam(known.clone(), start, beam_width, context);
            shared.offer(line.remaining, KNOWN_LINE);
            _ = beamed.set(line);
        }
        DepthFirst::run(start, usize::MAX, context, &shared)
    };
    let found = match context.pool {
        Some(pool) => pool.broadcast(|thread| search(thread.index())),
        None => vec![search(0)],
    };
    let mut line = beamed.into_inner().expect("every pool has a thread 0");
    if let Some(best) = found.iter().min_by_key(|found| found.rank) {
        line = better(line, start.play_out(best.line.columns()));
    }
    line.optimal |= found.iter().all(|found| found.is_finished);
    line
}

fn with_beam<L: Layout>(
    known: Solution,
    start: &Position<L>,
    width: usize,
    context: &Context<'_>,
) -> Solution {
    if known.optimal || context.switches.has(Switch::NoBeam) {
        return known;
    }
    context.report(known.remaining);
    let shots = L::run(
        #[inline(always)]
        || beam::best_shots(start, width, context.stop),
    );
    better(known, start.play_out(&shots))
}
