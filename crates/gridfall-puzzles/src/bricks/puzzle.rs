//! The judge.

use std::fmt::Display;

use gridfall_harness::frames::{Menu, Search};
use gridfall_harness::{
    AnswerForm, Format, FormatError, Grid, Hooks, Judge, Language, Mistake, Puzzle, SWEA, Shape,
    SizeClass, TimeLimit, Trace, Tuning, Values, game_of,
};
use gridfall_model::bricks::{Game, input};

use super::{known, messages, rule, shapes, solve, steer, trace, wrong};

/// `bricks`, SW Expert Academy 5656. The answer is the fewest bricks that can be left.
#[derive(Clone, Copy, Debug)]
pub struct Bricks;

impl Puzzle for Bricks {
    type Game = Game;

    const NAME: &str = "bricks";
    const MOST_CASES: usize = 50;
    const MEMORY_MB: u64 = 256;
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        aliases: &["5656", "벽돌깨기", "벽돌 깨기"],
        site: &SWEA,
        fixed_choices: include_str!("bricks.choices"),
        time: TimeLimit::Stated(3, &[(Language::Python, 15)]),
        // The work grows as the width to the power of the balls, so wide walls get few balls.
        classes: &[
            SizeClass::new([2..=4, 2..=4, 1..=4], 1, 550),
            SizeClass::new([3..=7, 3..=7, 1..=3], 3, 1_200),
            SizeClass::new([2..=4, 9..=15, 1..=4], 2, 300),
            // Few walls need four balls in one order and no other, so these are sought with care.
            SizeClass::new([4..=6, 4..=8, 4..=4], 2, 400).with_care(128),
            SizeClass::new([9..=12, 2..=5, 1..=2], 3, 400),
            SizeClass::new([7..=12, 8..=15, 1..=2], 3, 300),
            SizeClass::new([2..=12, 2..=15, 1..=4], 2, 46).costly(),
            SizeClass::new([12..=12, 15..=15, 3..=4], 1, 4).costly(),
        ],
        messages: Some(&messages::MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_form: AnswerForm::Labelled,
        look: trace::look,
        hooks: Hooks {
            finish: |wall, _, legal_only, rng| wall.settled(!legal_only, rng).into(),
            known: known::cases,
            shortcuts: later_starts,
            // The largest case is 1.
            effort: Some(|case| {
                let cells = case.board().cells.len() as f64;
                rule::sequences(case) / 12_f64.powi(4) * cells / (12.0 * 15.0)
            }),
            steer: Some(steer::record),
            search: Some(Search {
                menu,
                best: |case, choices| solve::best_line(&game_of::<Bricks>(case), choices),
                follow: |case, columns, trace| trace::record(case, columns, trace).0.to_string(),
            }),
            tunings: &[Tuning::Budget, Tuning::Memory],
            solve: Some(solve::solve),
            ..Hooks::NONE
        },
        ..Judge::of::<Bricks>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format)
    }

    fn play(game: &Game, _: &mut Trace) -> impl Display {
        gridfall_reference::bricks::solve(game).remaining
    }

    fn solve(game: &Game, _: &mut Trace) -> impl Display {
        gridfall_solver::bricks::solve(game).remaining
    }

    fn repair(board: &mut Grid) {
        board.close_gaps();
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

fn menu(case: &Values) -> Menu {
    let columns = 1..=case.board().width;
    Menu {
        names: columns.map(|column| column.to_string()).collect(),
        synonyms: &[],
        are_columns: true,
        most: case.moves(),
    }
}

/// What is left of a game after each first ball.
fn later_starts(case: &Values) -> Vec<Values> {
    let wall = case.board();
    let balls = case.moves().saturating_sub(1);
    let after_ball = |column| rule::drop_ball(wall, column).unwrap_or_else(|| wall.clone());
    let walls = (0..wall.width).map(after_ball);
    walls
        .map(|wall| Values::from(wall).with_count(balls))
        .collect()
}
