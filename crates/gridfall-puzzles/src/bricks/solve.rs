//! Answers, from either engine.

use std::fmt::Display;
use std::num::NonZeroUsize;

use gridfall_harness::{Case, Engine, Progress, SolveOptions, Solved, message};
use gridfall_solver::bricks::{self, Game, Solution, Solver};

use super::{MESSAGES, to_game};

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

pub(super) fn answer(input: &[Case], engine: fn(&Game) -> Solution) -> String {
    answer_lines(input.iter().map(|case| engine(&to_game(case)).remaining))
}

pub(super) fn answer_lines(answers: impl Iterator<Item = impl Display>) -> String {
    let line = |(case, answer)| format!("#{case} {answer}\n");
    (1_usize..).zip(answers).map(line).collect()
}

pub(super) fn solve(games: &[Game], options: &SolveOptions) -> Solved {
    let solutions = match options.engine {
        Engine::Fast => search(games, options),
        Engine::Reference => Vec::from_iter(games.iter().map(gridfall_reference::bricks::solve)),
    };
    let floating = solutions.iter().position(|it| it.flags.loose_at_start);
    let unproved = Vec::from_iter((0..games.len()).filter(|&case| !solutions[case].optimal));
    let mut solved = if options.json {
        let cases = solutions.into_iter().map(JsonCase::from).collect();
        let json = Json { cases };
        Solved::new(move |out| {
            serde_json::to_writer(&mut *out, &json)?;
            writeln!(out)
        })
    } else {
        let lines = answer_lines(solutions.iter().map(|it| it.remaining));
        Solved::new(move |out| out.write_all(lines.as_bytes()))
    };
    solved.unproved = unproved;
    solved.breaking(floating.map(|index| message!("starts-floating", case = index + 1)))
}

fn search(games: &[Game], options: &SolveOptions) -> Vec<Solution> {
    let stop_flag = options.stop_flag.map(|start| start());
    let report = options.on_progress.map(|on_progress| {
        move |at: bricks::Progress| {
            let (done, total, case, remaining) =
                (at.solved, games.len(), at.game + 1, at.remaining);
            let words = &|| message!("progress", done, total, case, remaining);
            on_progress(Progress { done, total, words });
        }
    });
    let mut solver = Solver::new().threads(options.threads.map_or(0, NonZeroUsize::get));
    if let Some(memory_mb) = options.memory_mb {
        solver = solver.memory_mb(memory_mb);
    }
    if let Some(budget) = options.budget {
        solver = solver.budget(budget);
    }
    if let Some(flag) = &stop_flag {
        solver = solver.stop_flag(flag);
    }
    if let Some(report) = &report {
        solver = solver.on_progress(report);
    }
    solver.solve_all(games)
}

impl From<Solution> for JsonCase {
    fn from(solution: Solution) -> JsonCase {
        JsonCase {
            remaining: solution.remaining,
            columns: solution.columns.iter().map(|column| column + 1).collect(),
            optimal: solution.optimal,
        }
    }
}
