//! Best lines, from either engine.

use gridfall_harness::frames::Choices;
use gridfall_harness::{Engine, InputText, Progress, SolveOptions, Solved, message};
use gridfall_model::ReadError;
use gridfall_reference::tiles as reference;
use gridfall_solver::tiles::{self, Game, Solution, Solver};

use super::messages::MESSAGES;
use super::rule::NAMES;
use crate::search::{with_choices, with_options};

pub(super) fn best_line(game: &Game, choices: &Choices) -> (Vec<usize>, bool) {
    let best = match choices.follow_reference {
        true => reference::solve(game),
        false => with_choices(choices, |solver: Solver| solver.solve(game)),
    };
    let moves = best.moves.iter().map(|&direction| direction as usize);
    (moves.collect(), best.optimal)
}

pub(super) fn solve(
    text: InputText,
    total: usize,
    options: &SolveOptions,
) -> Result<Solved, ReadError> {
    let game = Game::new(text.read(tiles::read)?, total).expect("the moves are within the limit");
    let report = |at: tiles::Progress, listener: &dyn Fn(Progress)| {
        let done = at.moves;
        let words = &|| message!("progress", done, total, largest = at.largest);
        listener(Progress { done, total, words });
    };
    let Solution {
        largest,
        moves,
        optimal,
        ..
    } = match options.engine {
        Engine::Fast => with_options(options, report, |solver| solver.solve(&game)),
        Engine::Reference => reference::solve(&game),
    };
    let moves: Vec<&str> = moves
        .iter()
        .map(|&direction| NAMES[direction as usize])
        .collect();
    let answer = match options.json {
        true => serde_json::json!({ "largest": largest, "moves": moves, "optimal": optimal }),
        false => largest.into(),
    };
    let mut solved = Solved::new(move |out| writeln!(out, "{answer}"));
    solved.unproved.extend((!optimal).then_some(0));
    Ok(solved)
}
