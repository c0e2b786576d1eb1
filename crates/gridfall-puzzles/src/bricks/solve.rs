//! Best plays, from either engine.

use std::fmt::Write;

use gridfall_harness::frames::Choices;
use gridfall_harness::{Engine, InputText, Progress, SolveOptions, Solved, message};
use gridfall_model::ReadError;
use gridfall_reference::bricks as reference;
use gridfall_solver::bricks::{self, Game, Solution, Solver};

use super::messages::MESSAGES;
use crate::search::{with_choices, with_options};

#[derive(serde::Serialize)]
struct Json {
    cases: Vec<JsonCase>,
}

#[derive(serde::Serialize)]
struct JsonCase {
    remaining: usize,
    columns: Vec<usize>,
    optimal: bool,
}

pub(super) fn best_line(game: &Game, choices: &Choices) -> (Vec<usize>, bool) {
    let best = match choices.follow_reference {
        true => reference::solve(game),
        false => with_choices(choices, |solver: Solver| solver.solve(game)),
    };
    (best.columns, best.optimal)
}

pub(super) fn solve(text: InputText, options: &SolveOptions) -> Result<Solved, ReadError> {
    let games = text.read(bricks::read)?;
    let report = |at: bricks::Progress, listener: &dyn Fn(Progress)| {
        let done = at.solved;
        let total = games.len();
        let words = &|| {
            message!(
                "progress",
                done,
                total,
                case = at.game + 1,
                remaining = at.remaining
            )
        };
        listener(Progress { done, total, words });
    };
    let solutions = match options.engine {
        Engine::Fast => with_options(options, report, |solver| solver.solve_all(&games)),
        Engine::Reference => games.iter().map(reference::solve).collect(),
    };
    let floating = solutions
        .iter()
        .position(|solution| solution.flags.loose_at_start);
    let unproved = (0..games.len())
        .filter(|&case| !solutions[case].optimal)
        .collect();
    let mut solved = if options.json {
        let cases = solutions.into_iter().map(json_case).collect();
        let json = Json { cases };
        Solved::new(move |out| writeln!(out, "{}", serde_json::to_string(&json)?))
    } else {
        let mut lines = String::new();
        for (case, solution) in (1..).zip(&solutions) {
            _ = writeln!(lines, "#{case} {}", solution.remaining);
        }
        Solved::new(move |out| out.write_all(lines.as_bytes()))
    };
    solved.unproved = unproved;
    if let Some(index) = floating {
        solved
            .broken_promises
            .push(message!("starts-floating", case = index + 1));
    }
    Ok(solved)
}

fn json_case(solution: Solution) -> JsonCase {
    JsonCase {
        remaining: solution.remaining,
        columns: solution.columns.iter().map(|column| column + 1).collect(),
        optimal: solution.optimal,
    }
}
