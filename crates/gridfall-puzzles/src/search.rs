//! Sets up the fast solver of a puzzle in which the player chooses the moves.

use std::num::NonZeroUsize;

use gridfall_harness::frames::Choices;
use gridfall_harness::{Progress, SolveOptions};
use gridfall_solver::{Solver, Switch};

/// Runs a solver as `solve` was told to. `report` passes the solver's progress on to a listener.
pub(crate) fn with_options<P, T>(
    options: &SolveOptions,
    report: impl Fn(P, &dyn Fn(Progress)) + Sync,
    run: impl FnOnce(Solver<P>) -> T,
) -> T {
    let stop_flag = options.stop_flag.map(|start| start());
    let listener = options.on_progress.unwrap_or(&|_| ());
    let report = |progress| report(progress, listener);
    let threads = options.threads.map_or(0, NonZeroUsize::get);
    let mut solver = Solver::new().threads(threads).on_progress(&report);
    if let Some(memory_mb) = options.memory_mb {
        solver = solver.memory_mb(memory_mb);
    }
    if let Some(budget) = options.budget {
        solver = solver.budget(budget);
    }
    if let Some(flag) = &stop_flag {
        solver = solver.stop_flag(flag);
    }
    run(solver)
}

/// Runs a solver for a replay. Without a budget it uses no clock and only the calling thread.
pub(crate) fn with_choices<P, T>(choices: &Choices, run: impl FnOnce(Solver<P>) -> T) -> T {
    let tick = |_| choices.tick();
    let solver = Solver::new().on_progress(&tick);
    run(match choices.budget {
        Some(budget) => solver.budget(budget),
        None => solver.threads(1),
    })
}

/// The same switches, less the one that starts threads.
pub(crate) fn on_one_thread(switches: &[Switch]) -> Vec<Switch> {
    let mut switches = switches.to_vec();
    switches.retain(|&switch| switch != Switch::TwoThreads);
    switches
}
