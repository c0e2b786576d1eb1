//! The two judges.

use std::fmt::Display;

use gridfall_harness::{
    AnswerForm, Format, FormatError, Grid, Hooks, Judge, Mistake, Puzzle, Shape, SizeClass, Trace,
    game_of,
};
use gridfall_model::mineral::{Game, input};
use gridfall_reference::mineral as reference;
use gridfall_solver::mineral as solver;

use super::messages::MESSAGES;
use super::{check, edit, known, look, promises, shapes, solve, trace, wrong};

/// `mineral`, BOJ 2933, which promises that no cluster catches on a ledge. The answer is the cave
/// after the last throw.
#[derive(Clone, Copy, Debug)]
pub struct Mineral<const LEDGES: bool = false>;

/// `mineral2`, BOJ 18500, in which a cluster may catch on a ledge.
pub type Mineral2 = Mineral<true>;

impl<const LEDGES: bool> Puzzle for Mineral<LEDGES> {
    type Game = Game;

    const NAME: &str = if LEDGES { "mineral2" } else { "mineral" };
    const MEMORY_MB: u64 = if LEDGES { 512 } else { 128 };
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        family: "mineral",
        aliases: if LEDGES {
            &["18500", "미네랄2", "미네랄 2"]
        } else {
            &["2933", "미네랄"]
        },
        classes: CLASSES,
        fixed_choices: if LEDGES {
            include_str!("mineral2.choices")
        } else {
            include_str!("mineral.choices")
        },
        harder: if LEDGES { None } else { Some("mineral2") },
        messages: Some(&MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_form: AnswerForm::Board(".x"),
        look: look::look,
        hooks: Hooks {
            finish: edit::finish::<LEDGES>,
            known: known::cases,
            shortcuts: |case| edit::later_starts(&game_of::<Self>(case)),
            // A plain program looks at every cell after each throw: a million looks at the most.
            effort: Some(|case| case.board().cells.len() as f64 * case.moves() as f64 / 1e6),
            record: Some(|case, trace| {
                let game = game_of::<Self>(case);
                let mut play = solver::Play::new(game.cave());
                trace::record(&game, trace, |throw| play.throw(throw));
                play.cave().to_string()
            }),
            solve: Some(solve::solve::<LEDGES>),
            check: Some(|text| check::check(text, Self::JUDGE, LEDGES)),
            ..Hooks::NONE
        },
        ..Judge::of::<Self>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        let game = input(format)?;
        promises::state(format, &game, LEDGES);
        Ok(game)
    }

    fn play(game: &Game, trace: &mut Trace) -> impl Display {
        let mut play = reference::Play::new(game.cave());
        trace::record(game, trace, |throw| play.throw(throw));
        play.cave()
    }

    fn solve(game: &Game, _: &mut Trace) -> impl Display {
        solver::solve(game).cave
    }

    fn repair(board: &mut Grid) {
        edit::clear_loose(board);
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

/// Most go to caves that are just large enough for a ledge. Tall and wide ones reach the limit of
/// one side at little cost.
const CLASSES: &[SizeClass] = &[
    SizeClass::new([1..=5, 1..=6, 1..=6], 3, 450),
    SizeClass::new([3..=10, 4..=10, 1..=12], 7, 1_100),
    SizeClass::new([8..=24, 8..=24, 1..=30], 3, 300),
    SizeClass::new([1..=8, 11..=100, 1..=100], 1, 50),
    SizeClass::new([11..=100, 1..=8, 1..=100], 1, 50),
    SizeClass::new([25..=100, 25..=100, 1..=6], 1, 40),
    SizeClass::new([1..=100, 1..=100, 1..=100], 1, 7).costly(),
    SizeClass::new([100..=100, 100..=100, 1..=100], 1, 3).costly(),
];
