//! Generates, compares, hunts, shrinks and diagnoses, for any puzzle.
//!
//! **Internal to gridfall.** Only what `gridfall-verify` exports of it is stable.
//!
//! A [`Puzzle`] states a format and rules, and a [`Judge`] is the same without its types. A
//! [`Generator`] draws its cases. A [`Hunt`] hands them out as [`Job`]s, takes back what a program
//! did as [`Run`]s, shrinks the first that fails, looks for its [`Mistake`] and ends in a
//! [`Report`].
//!
//! A *case* is one game, and an *input* is the cases that one run reads. Its *effort* is the work
//! that a plain program does on it, where 1 takes a slow language seconds. A run is *fresh* in a
//! process of its own, and *warm* in one that is kept between runs. A *lane* does one at a time.
//!
//! Nothing here names a puzzle, starts a thread or a process, or has a clock of its own, so the
//! same hunt serves a child process, a Rust closure and a browser.

#![expect(
    missing_debug_implementations,
    reason = "some types here hold closures"
)]

mod answering;
mod compare;
mod edit;
pub mod frames;
mod generate;
mod hunt;
mod input_text;
mod judge;
pub mod legality;
mod messages;
mod mistake;
pub mod oracle;
mod panics;
mod profile;
mod puzzle;
mod report;
mod run;
mod shape;
mod shrink;
mod site;
mod sizes;
mod solve;
mod test_set;

pub use compare::{AnswerForm, Difference, Part, Row, same_lines, same_tokens};
pub use edit::{Edit, Editor, Sides, fingerprint};
pub use generate::{Generator, Sample};
pub use gridfall_model::{
    Argument, Catalogue, Fitting, Format, FormatError, Grid, Locale, Message, Point, Rng, Size,
    Trace, Values, catalogue, message, neighbours,
};
pub use hunt::{
    Action, Extent, Goal, HARSH_FACTOR, Hunt, Pace, Plan, Stage, TYPICAL_FACTOR, Test,
    choose_fixed_set, fixed_set,
};
pub use input_text::InputText;
pub use judge::{Hooks, Judge, Player, Rules, TimeLimit};
pub use mistake::{Mistake, Prediction};
pub use oracle::Oracle;
pub use panics::catch_panic;
pub use profile::{Counters, Measure, Profile};
pub use puzzle::{Puzzle, game_of};
pub use report::{Coverage, Diagnosis, Failure, Report, Verdict, paragraph};
pub use run::{Ending, Job, Limits, MAX_OUTPUT, Run};
pub use shape::Shape;
pub use shrink::{Shrinking, shrink};
pub use site::{Allowance, BOJ, Language, SWEA, Site};
pub use sizes::{SizeClass, Sizes};
pub use solve::{Engine, Progress, SolveOptions, Solved, Tuning};
pub use test_set::TestFile;
