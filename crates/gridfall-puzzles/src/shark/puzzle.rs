//! The judge.

use std::fmt::Display;

use gridfall_harness::{
    Format, FormatError, Hooks, Judge, Mistake, Puzzle, Shape, SizeClass, TimeLimit, Trace, Values,
    game_of,
};
use gridfall_model::shark::{Game, input};
use gridfall_reference::shark as reference;
use gridfall_solver::shark as solver;

use super::cells::BLACK;
use super::messages::MESSAGES;
use super::{edit, known, look, shapes, steer, trace, wrong};

/// `shark`, BOJ 21609, which gives no language extra time. The answer is the total score.
#[derive(Clone, Copy, Debug)]
pub struct Shark;

impl Puzzle for Shark {
    type Game = Game;

    const NAME: &str = "shark";
    const MEMORY_MB: u64 = 1024;
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        aliases: &["21609", "상어중학교", "상어 중학교"],
        time: TimeLimit::Stated(1, &[]),
        // Most mistakes show on 5 rows. The extremes need all 20.
        classes: &[
            SizeClass::boards(1..=4, 1..=4, 2, 700),
            SizeClass::boards(4..=6, 4..=6, 3, 1_100),
            SizeClass::boards(7..=10, 7..=10, 3, 700),
            SizeClass::boards(11..=19, 11..=19, 3, 250),
            SizeClass::boards(20..=20, 20..=20, 5, 200),
        ],
        fixed_choices: include_str!("shark.choices"),
        messages: Some(&MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_names: &["score"],
        look: look::look,
        hooks: Hooks {
            finish: edit::finish,
            known: known::cases,
            shortcuts: edit::shorter_games,
            effort: Some(effort),
            steer: Some(steer::record),
            record: Some(|case, trace| {
                let game = game_of::<Shark>(case);
                let mut play = solver::Play::new(game.board());
                trace::record(&game, trace, || play.round()).to_string()
            }),
            ..Hooks::NONE
        },
        ..Judge::of::<Shark>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format)
    }

    fn play(game: &Game, trace: &mut Trace) -> impl Display {
        let mut play = reference::Play::new(game.board());
        trace::record(game, trace, || play.round())
    }

    fn solve(game: &Game, _: &mut Trace) -> impl Display {
        solver::solve(game).score
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

/// Each round looks at the whole board, and there are more rounds the more varied it is. The
/// factor puts a varied board of 33 rows just below 1, and the judge's largest at about 0.13.
fn effort(case: &Values) -> f64 {
    let cells = &case.board().cells;
    let changes = cells
        .windows(2)
        .filter(|pair| pair[0] != pair[1] && pair[1] != BLACK);
    (cells.len() * (changes.count() + 10)) as f64 * 8e-7
}
