//! Answers, from either engine.

use gridfall_harness::{Case, Engine, Judge, Progress, SolveOptions, Solved, message};
use gridfall_model::mineral::{Game, Solution};

use super::legality::LEDGE;
use super::{MESSAGES, to_game};

#[derive(serde::Serialize)]
struct Json<'a> {
    rows: Vec<&'a str>,
}

pub(super) fn answer(input: &[Case], engine: fn(&Game) -> Solution) -> String {
    let caves = input.iter().map(|case| engine(&to_game(case)).cave);
    caves.map(|cave| cave.to_string()).collect()
}

pub(super) fn solve(game: &Game, judge: &Judge, options: &SolveOptions) -> Solved {
    let Solution { cave, flags, .. } = match options.engine {
        Engine::Fast => solve_fast(game, options),
        Engine::Reference => gridfall_reference::mineral::solve(game),
    };
    let ledge = flags.ledge.filter(|_| judge.promises.contains(&LEDGE));
    let broken = [
        flags.loose_at_start.then(|| message!("starts-loose")),
        (flags.two_clusters).map(|index| message!("fault-two-clusters", throw = index + 1)),
        ledge.map(|index| message!("catches-after", throw = index + 1)),
    ];
    let solved = if options.json {
        Solved::new(move |out| {
            let text = cave.to_string();
            let rows = text.lines().collect();
            serde_json::to_writer(&mut *out, &Json { rows })?;
            writeln!(out)
        })
    } else {
        Solved::new(move |out| write!(out, "{cave}"))
    };
    solved.breaking(broken.into_iter().flatten())
}

fn solve_fast(game: &Game, options: &SolveOptions) -> Solution {
    let total = game.throws().len();
    gridfall_solver::mineral::solve_with_progress(game, |done| {
        if let Some(on_progress) = options.on_progress {
            let words = &|| message!("progress", done, total);
            on_progress(Progress { done, total, words });
        }
    })
}
