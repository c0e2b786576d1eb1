//! Answers, from either engine.

use std::num::NonZeroUsize;

use gridfall_harness::{Engine, Progress, SolveOptions, Solved, message};
use gridfall_solver::tiles::{self, Game, Solution, Solver};

use super::{MESSAGES, name};

#[derive(serde::Serialize)]
struct Json {
    largest: u64,
    moves: Vec<&'static str>,
    optimal: bool,
}

pub(super) fn solve(game: &Game, options: &SolveOptions) -> Solved {
    let Solution {
        largest,
        moves,
        optimal,
        ..
    } = match options.engine {
        Engine::Fast => search(game, options),
        Engine::Reference => gridfall_reference::tiles::solve(game),
    };
    let moves = moves.into_iter().map(name).collect();
    let json = options.json.then_some(Json {
        largest,
        moves,
        optimal,
    });
    let mut solved = Solved::new(move |out| match &json {
        Some(json) => writeln!(out, "{}", serde_json::to_string(json)?),
        None => writeln!(out, "{largest}"),
    });
    solved.unproved.extend((!optimal).then_some(0));
    solved
}

fn search(game: &Game, options: &SolveOptions) -> Solution {
    let stop_flag = options.stop_flag.map(|start| start());
    let report = options.on_progress.map(|on_progress| {
        move |at: tiles::Progress| {
            let (done, total) = (at.moves, game.moves());
            let words = &|| message!("progress", done, total, largest = at.largest);
            on_progress(Progress { done, total, words });
        }
    });
    let mut solver = Solver::new().threads(options.threads.map_or(0, NonZeroUsize::get));
    solver = options.memory_mb.map_or(solver, |it| solver.memory_mb(it));
    solver = options.budget.map_or(solver, |it| solver.budget(it));
    solver = stop_flag.as_ref().map_or(solver, |it| solver.stop_flag(it));
    solver = report.as_ref().map_or(solver, |it| solver.on_progress(it));
    solver.solve(game)
}
