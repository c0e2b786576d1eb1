//! How far a hunt has got, for a front end's progress line.

use gridfall_model::{Message, message};

use crate::messages::MESSAGES;

/// What a hunt is busy with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Running the fixed set.
    Judging {
        /// The tests that have been handed out.
        done: usize,
        /// All the tests.
        total: usize,
    },
    /// Trying random inputs.
    Searching {
        /// The cases that have been tried.
        cases: usize,
        /// How much of the time, or of the count of cases, has gone: from 0 to 1.
        part: f64,
    },
    /// The time is up, but some classes of size have yet to be tried. It holds the cases so far.
    Completing(usize),
    /// Repeating a failure in a fresh process.
    Confirming,
    /// Making a failure smaller.
    Shrinking,
    /// Looking for the cause.
    Explaining,
}

impl Stage {
    /// The same in words.
    pub fn message(self) -> Message {
        match self {
            Stage::Judging { done, total } => message!("progress-judging", done, total),
            Stage::Searching { cases, .. } => message!("progress-searching", cases),
            Stage::Completing(cases) => message!("progress-completing", cases),
            Stage::Confirming => message!("progress-confirming"),
            Stage::Shrinking => message!("progress-shrinking"),
            Stage::Explaining => message!("progress-explaining"),
        }
    }

    /// How far the search for a failure has got, from 0 to 1. `None` once one is suspected.
    pub fn part(self) -> Option<f64> {
        match self {
            Stage::Judging { done, total } => Some(done as f64 / total as f64),
            Stage::Searching { part, .. } => Some(part),
            Stage::Completing(_) => Some(1.0),
            Stage::Confirming | Stage::Shrinking | Stage::Explaining => None,
        }
    }
}
