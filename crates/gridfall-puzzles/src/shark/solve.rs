//! Answers, from either engine.

use gridfall_harness::{Case, Engine, SolveOptions, Solved};
use gridfall_model::shark::{Game, Solution};

use super::legality::colour_above_m;
use super::to_game;

pub(super) fn answer(input: &[Case], engine: fn(&Game) -> Solution) -> String {
    let line = |case| format!("{}\n", engine(&to_game(case)).score);
    input.iter().map(line).collect()
}

pub(super) fn solve(game: &Game, options: &SolveOptions) -> Solved {
    let Solution { score, .. } = match options.engine {
        Engine::Fast => gridfall_solver::shark::solve(game),
        Engine::Reference => gridfall_reference::shark::solve(game),
    };
    let solved = if options.json {
        Solved::new(move |out| writeln!(out, "{}", serde_json::json!({ "score": score })))
    } else {
        Solved::new(move |out| writeln!(out, "{score}"))
    };
    solved.breaking(colour_above_m(game).map(|(_, clause)| clause))
}
