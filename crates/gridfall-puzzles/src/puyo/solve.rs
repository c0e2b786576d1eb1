//! Answers, from either engine.

use gridfall_harness::{Case, Engine, SolveOptions, Solved, message};
use gridfall_model::puyo::{Game, Solution};

use super::{MESSAGES, to_game};

pub(super) fn answer(input: &[Case], engine: fn(&Game) -> Solution) -> String {
    let line = |case| format!("{}\n", engine(&to_game(case)).steps);
    input.iter().map(line).collect()
}

pub(super) fn solve(game: &Game, options: &SolveOptions) -> Solved {
    let Solution { steps, flags, .. } = match options.engine {
        Engine::Fast => gridfall_solver::puyo::solve(game),
        Engine::Reference => gridfall_reference::puyo::solve(game),
    };
    let solved = if options.json {
        Solved::new(move |out| writeln!(out, "{}", serde_json::json!({ "steps": steps })))
    } else {
        Solved::new(move |out| writeln!(out, "{steps}"))
    };
    solved.breaking(flags.loose_at_start.then(|| message!("starts-floating")))
}
