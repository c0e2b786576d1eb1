//! The one way to define a puzzle.

use std::fmt::{Debug, Display};

use gridfall_model::format::{self, Wanted};
use gridfall_model::{Fitting, Format, FormatError, Grid, Trace, Values, message};

use crate::compare::AnswerForm;
use crate::frames::{Look, Mark, Piece};
use crate::judge::{Hooks, Judge, Rules, TimeLimit};
use crate::messages::MESSAGES;
use crate::mistake::Mistake;
use crate::shape::Shape;
use crate::site::BOJ;
use crate::sizes::SizeClass;

/// A judge's problem: its input format and its rules.
///
/// The first four items give a reader, a generator, a shrinker, a judge and a replay. The rest
/// are optional, and make those stronger or quicker.
pub trait Puzzle: Copy + Debug + 'static {
    /// One game: all that the rules need of an input.
    type Game: Clone + Debug;

    /// What commands and reports call it.
    const NAME: &'static str;

    /// The format of one game, with the judge's limits and promises.
    fn input(format: &mut Format) -> Result<Self::Game, FormatError>;

    /// The rules, written to be checked by eye. The answer prints as the judge expects it.
    fn play(game: &Self::Game, trace: &mut Trace) -> impl Display;

    /// A fast solver, which gives the answers of tests. A program is blamed only if
    /// [`play`](Puzzle::play) agrees. The steps that it records are compared with those of `play`.
    fn solve(game: &Self::Game, trace: &mut Trace) -> impl Display {
        Self::play(game, trace)
    }

    /// If this is above 1, an input is a line `T` and then T games, each with its answer.
    const MOST_CASES: usize = 1;

    /// The judge's time limit, before the allowance for a slower language.
    const SECONDS: u64 = 1;

    /// The judge's memory limit, before the allowance for a language.
    const MEMORY_MB: u64 = 512;

    /// No generated size or count goes above this. Lower it to what [`play`](Puzzle::play) can
    /// finish in about a second. A report then says that larger inputs were not tried.
    const LARGEST: usize = usize::MAX;

    /// The kinds of game that are generated. The first must suit every size.
    const SHAPES: &'static [Shape] = &[Shape::NOISE];

    /// Games that every search tries first, each as its text.
    const KNOWN: &'static [&'static str] = &[];

    /// Makes a drawn or an edited board keep the promises, where few would by chance.
    fn repair(_board: &mut Grid) {}

    /// Wrong solvers. A report names the one that a failing program agrees with.
    fn mistakes() -> Vec<Mistake<Self::Game>> {
        Vec::new()
    }

    /// All of the above, as the machinery takes it. gridfall's own puzzles add their words, their
    /// site and their [`Hooks`] here.
    #[doc(hidden)]
    const JUDGE: &'static Judge = &Judge::of::<Self>();
}

/// The game that some values stand for. They must have come from this puzzle's format.
pub fn game_of<P: Puzzle>(values: &Values) -> P::Game {
    let made = format::fit(values, P::input, Fitting::default(), Wanted::Nothing);
    made.expect("a format gives the same game of the same values")
        .game
}

impl Judge {
    /// The judge of a puzzle that states nothing but what [`Puzzle`] asks.
    pub const fn of<P: Puzzle>() -> Judge {
        Judge {
            name: P::NAME,
            family: P::NAME,
            aliases: &[],
            site: &BOJ,
            time: TimeLimit::WithAllowance(P::SECONDS),
            memory_mb: P::MEMORY_MB,
            most_cases: P::MOST_CASES,
            largest: P::LARGEST,
            classes: SizeClass::USUAL,
            fixed_choices: "",
            shapes: P::SHAPES,
            harder: None,
            messages: None,
            statement: ["", ""],
            answer_form: AnswerForm::Tokens,
            answer_names: &[],
            look: || {
                Look::new(
                    plain_piece::<P>,
                    vec![(Mark::Changed, message!("key-changed"))],
                )
            },
            rules: Rules {
                input: |format| P::input(format).map(drop),
                play: |values, trace| P::play(&game_of::<P>(values), trace).to_string(),
                solve: |values, trace| P::solve(&game_of::<P>(values), trace).to_string(),
                known: P::KNOWN,
                repair: P::repair,
                mistakes: || {
                    let mistakes = P::mistakes().into_iter();
                    mistakes
                        .map(|mistake| mistake.through(game_of::<P>))
                        .collect()
                },
            },
            hooks: Hooks::NONE,
        }
    }
}

/// A value as the input would spell it.
fn plain_piece<P: Puzzle>(value: u8) -> Piece {
    let cells = format::outline(P::input).board.map(|(cells, ..)| cells);
    Piece::plain(
        value,
        cells.map_or(value.to_string(), |cells| cells.glyph(value)),
    )
}
