use gridfall_model::message;
use gridfall_model::words::Message;

use crate::messages::MESSAGES;

/// What a hunt is busy with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Running the fixed set: so many tests are done, of so many.
    Judging(usize, usize),
    /// Searching: so many cases are tried, and this part of the time or the count has gone.
    Searching(usize, f64),
    /// The time is up, but some sizes are still owed. So many cases are tried.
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
            Stage::Judging(done, total) => message!("progress-judging", done, total),
            Stage::Searching(cases, _) => message!("progress-searching", cases),
            Stage::Completing(cases) => message!("progress-completing", cases),
            Stage::Confirming => message!("progress-confirming"),
            Stage::Shrinking => message!("progress-shrinking"),
            Stage::Explaining => message!("progress-explaining"),
        }
    }

    /// How much of the screening is done, from 0 to 1, while that is what goes on.
    pub fn part(self) -> Option<f64> {
        match self {
            Stage::Judging(done, total) => Some(done as f64 / total as f64),
            Stage::Searching(_, part) => Some(part),
            Stage::Completing(_) => Some(1.0),
            Stage::Confirming | Stage::Shrinking | Stage::Explaining => None,
        }
    }
}
