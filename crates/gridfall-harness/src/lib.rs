//! Generates, compares, hunts, shrinks and diagnoses, for any puzzle.
//!
//! **Internal to gridfall.** Anything here may change in any release.
//!
//! A [`Judge`] is a [`Puzzle`] with one problem's limits. A [`Recipe`] draws its [`Case`]s from
//! [`Dice`]. A [`Hunt`] hands them out as [`Job`]s, takes back what a program did as [`Run`]s,
//! shrinks the first that fails, looks for its [`Mistake`] and ends in a [`Report`].
//!
//! Nothing here names a puzzle, starts a thread or a process, or has a clock of its own, so the
//! same hunt serves a child process, a Rust closure and a browser.

mod case;
mod compare;
mod dice;
pub mod frames;
mod generate;
mod grid;
mod hunt;
mod judge;
pub mod legality;
mod mistake;
pub mod oracle;
mod panics;
mod phrase;
mod puzzle;
mod reach;
mod report;
mod run;
mod shrink;
mod site;
mod sizes;
mod solve;
mod test_set;
mod words;

pub use case::{Case, Edits, Moves, Sides};
pub use compare::{AnswerForm, Difference, Part, Row, same_lines, same_tokens};
pub use dice::Dice;
pub use generate::{Recipe, Sample, Shape, Size};
pub use grid::{Grid, Point, neighbours};
pub use hunt::{
    Extent, Goal, HARSH_FACTOR, Hunt, Pace, Plan, Stage, Step, TYPICAL_FACTOR, Test, fixed_set,
};
pub use judge::{Judge, SizeClass, TimeLimit};
pub use mistake::{Mistake, Prediction};
pub use oracle::Oracle;
pub use panics::catch_panic;
pub use phrase::phrase_text;
pub use puzzle::{Blame, Facts, InputText, Puzzle};
pub use reach::{Counters, Reach};
pub use report::{
    Coverage, Diagnosis, Failure, Report, Verdict, Worded, WordedCause, WordedFailure, paragraph,
};
pub use run::{Ending, Job, Limits, MAX_OUTPUT, Run};
pub use shrink::shrink;
pub use site::{Allowance, BOJ, Language, SWEA, Site};
pub use sizes::Sizes;
pub use solve::{Engine, Progress, SolveOptions, Solved, Tuning};
pub use test_set::TestFile;
pub use words::{Argument, Catalogue, Locale, Message};

static MESSAGES: Catalogue = catalogue!("../messages");
