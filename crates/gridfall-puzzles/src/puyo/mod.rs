//! Puyo: groups of four or more pop, the rest fall, and the steps of the chain are counted.
//!
//! On a grid, a cell is 0 or a colour from 1.

mod edit;
mod known;
mod shapes;
mod trace;
mod wrong;

use std::fmt::Display;

use gridfall_harness::oracle::{Space, same_events, same_turns};
use gridfall_harness::{
    Format, FormatError, Grid, Hooks, Judge, Mistake, Oracle, Puzzle, Shape, SizeClass, Trace,
    game_of,
};
use gridfall_model::puyo::{Game, input};
use gridfall_reference::puyo as reference;
use gridfall_solver::puyo as solver;

/// `puyo`, BOJ 11559. The answer is the number of steps in the chain.
#[derive(Clone, Copy, Debug)]
pub struct Puyo;

impl Puzzle for Puyo {
    type Game = Game;

    const NAME: &str = "puyo";
    const MEMORY_MB: u64 = 256;
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        aliases: &["11559", "뿌요뿌요", "뿌요 뿌요", "뿌요"],
        // Every field has one size, so one class takes all the time and all 3,000 fixed cases.
        classes: &[SizeClass::boards(6..=6, 12..=12, 1, 3_000)],
        fixed_choices: include_str!("puyo.choices"),
        messages: Some(&trace::MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_names: &["steps"],
        look: trace::look,
        hooks: Hooks {
            finish: edit::finish,
            known: known::cases,
            shortcuts: edit::shorter_chains,
            ..Hooks::NONE
        },
        ..Judge::of::<Puyo>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format)
    }

    fn play(game: &Game, trace: &mut Trace) -> impl Display {
        trace::play(game, trace)
    }

    fn solve(game: &Game, _: &mut Trace) -> impl Display {
        solver::solve(game).steps
    }

    fn repair(board: &mut Grid) {
        board.close_gaps();
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

/// The reference can follow every field, so one oracle does.
pub const ORACLES: &[Oracle] = &[Oracle {
    draw: |rng| Puyo::JUDGE.any_case([6..=6, 12..=12, 0..=0], rng),
    load: |case| case.board().count() as f64 / 72.0,
    kept_load: 0.4,
    check: |case, _| {
        let game = game_of::<Puyo>(case);
        let mut naive = reference::Play::new(game.field());
        let mut fast = solver::Play::new(game.field());
        let turns = same_turns(
            || (naive.step(), naive.field()),
            || (fast.step(), fast.field()),
        )?;
        let solution = solver::solve(&game);
        same_events(
            "the steps, and whether a puyo floats",
            &(turns.len(), case.board().has_gaps()),
            &(solution.steps, solution.flags.loose_at_start),
        )
    },
    // Every field of so many columns, rows and colours.
    spaces: &[
        Space::grids(3, 3, 2),
        Space::settled(1, 12, 2),
        Space::settled(2, 7, 2),
        Space::settled(4, 4, 2),
        Space::settled(3, 4, 3),
        Space::settled(6, 3, 2),
    ],
    ..Oracle::of::<Puyo>("puyo")
}];
