//! The two judges.

use std::fmt::Display;

use gridfall_harness::frames::{Menu, Search};
use gridfall_harness::{
    Format, FormatError, Grid, Hooks, Judge, Mistake, Puzzle, Shape, SizeClass, Trace, Tuning,
    Values, game_of,
};
use gridfall_model::tiles::{Direction, Game, input};

use super::{known, messages, rule, shapes, solve, steer, trace, wrong};

/// `2048`, BOJ 12100, with five moves. The answer is the largest tile that they can make.
#[derive(Clone, Copy, Debug)]
pub struct Tiles<const HARD: bool = false>;

/// `2048-hard`, BOJ 12094, with ten moves.
pub type TilesHard = Tiles<true>;

/// The most work that the reference is given for an answer: about a second.
const REFERENCE_WORK: f64 = 2e7;

const CLASSES: &[SizeClass] = &[
    class(1, 2, 1, 60),
    class(3, 3, 4, 600),
    class(4, 5, 8, 1_900).with_care(4),
    class(6, 8, 3, 400).with_care(16),
    LONG_ROWS,
    class(9, 19, 2, 80).costly(),
    class(20, 20, 1, 40).costly(),
];

/// Ten moves on a large board take a right program most of its second, so those are few.
const HARD_CLASSES: &[SizeClass] = &[
    class(1, 2, 1, 20),
    class(3, 3, 3, 150),
    class(4, 4, 6, 600).with_care(4),
    class(5, 7, 6, 500).with_care(8),
    class(8, 8, 1, 20).costly().best_of(4).with_care(8),
    LONG_ROWS,
    class(9, 19, 1, 4).costly(),
    class(20, 20, 1, 2).costly(),
];

/// A move and its opposite differ only in a long row. It takes 8 cells to need one move three times
/// running, and 12 for four times. These boards hold few tiles, so they cost little.
const LONG_ROWS: SizeClass = class(8, 12, 1, 60).costly().only("repeats").with_care(32);

const fn class(least_side: usize, most_side: usize, share: u32, fixed: usize) -> SizeClass {
    SizeClass::new(
        [least_side..=most_side, least_side..=most_side, 5..=10],
        share,
        fixed,
    )
}

impl<const HARD: bool> Tiles<HARD> {
    const MOVES: usize = if HARD { 10 } else { 5 };
}

impl<const HARD: bool> Puzzle for Tiles<HARD> {
    type Game = Game;

    const NAME: &str = if HARD { "2048-hard" } else { "2048" };
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        family: "tiles",
        aliases: if HARD {
            &["12094", "2048하드"]
        } else {
            &["12100", "2048-easy", "2048이지"]
        },
        classes: if HARD { HARD_CLASSES } else { CLASSES },
        fixed_choices: if HARD {
            include_str!("2048-hard.choices")
        } else {
            include_str!("2048.choices")
        },
        harder: if HARD { None } else { Some("2048-hard") },
        messages: Some(&messages::MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        look: trace::look,
        hooks: Hooks {
            finish: shapes::finish,
            known: || known::cases(Self::MOVES),
            shortcuts: |case| {
                Direction::ALL
                    .map(|direction| case.with_board(rule::slide(case.board(), direction)))
                    .into()
            },
            // A program for the harder judge prunes, which works best where few boards are
            // possible.
            effort: Some(|case| {
                let cells = case.board().cells.len() as f64;
                if HARD {
                    (cells * cells / 10_000.0).min(3.0)
                } else {
                    cells / 4_000.0
                }
            }),
            steer: Some(steer::record),
            confirm: Some(|case| slow_answer(case).to_string()),
            search: Some(Search {
                menu: |case| Menu::of_directions(rule::NAMES, case.moves()),
                best: |case, choices| solve::best_line(&game_of::<Self>(case), choices),
                follow: trace::record,
            }),
            tunings: &[Tuning::Budget, Tuning::Memory, Tuning::Moves],
            solve: Some(|text, options| {
                solve::solve(text, options.moves.unwrap_or(Self::MOVES), options)
            }),
            ..Hooks::NONE
        },
        ..Judge::of::<Self>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format, Self::MOVES)
    }

    fn play(game: &Game, _: &mut Trace) -> impl Display {
        gridfall_reference::tiles::solve(game).largest
    }

    fn solve(game: &Game, _: &mut Trace) -> impl Display {
        gridfall_solver::tiles::solve(game).largest
    }

    fn repair(board: &mut Grid) {
        if board.count() == 0 {
            board.set((0, 0), 1);
        }
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

/// The answer without the solver: from the reference, or from the plain search where that is slow.
fn slow_answer(case: &Values) -> u64 {
    if rule::work(case) <= REFERENCE_WORK {
        return gridfall_reference::tiles::solve(&game_of::<TilesHard>(case)).largest;
    }
    rule::largest(case.board(), case.moves())
}
