//! What a hunt hands out, and what it takes back.

use std::time::Duration;

use gridfall_model::{Message, message};
use serde::{Deserialize, Serialize};

use crate::messages::MESSAGES;

/// The most that a program may print, in bytes.
pub const MAX_OUTPUT: u64 = 8 << 20;

/// One run that a hunt asks for.
#[derive(Clone, Debug)]
pub struct Job {
    /// It counts up from 0 within a hunt.
    pub number: usize,
    /// What the program is to read.
    pub input: String,
    /// When to stop it.
    pub limits: Limits,
    /// Whether it needs a process of its own. If not, a warm one will do where there is one.
    pub fresh: bool,
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Bytes of stack.
    pub stack: u64,
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed, or the start of that if it had to be stopped.
    pub output: String,
    /// The key lines of its standard error, in the names of the user's own files.
    pub errors: Vec<String>,
    /// The CPU time that it used.
    pub cpu: Duration,
    /// Its peak, in resident bytes, or 0 if that is not known.
    pub memory: u64,
    /// Whether it shared a process with other runs, and so can raise a suspicion but prove none.
    pub warm: bool,
    /// Whether it is known to have left its input untouched.
    pub ignored_input: bool,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    /// By itself, with success.
    #[default]
    Finished,
    /// By itself, with an exit status other than 0.
    Status(i32),
    /// By a signal, an exception or a panic, named as in "it ends with ...".
    Crashed(Message),
    /// It used up its CPU time.
    OutOfTime,
    /// It used no CPU for as long, and did not end either.
    Stalled,
    /// It used too much memory.
    OutOfMemory,
    /// It printed more than [`MAX_OUTPUT`].
    TooMuchOutput,
    /// It started more than so many processes.
    TooManyProcesses(usize),
}

impl Run {
    /// What the program did, as the words after "The program".
    pub fn conduct(&self, limits: Limits, is_right: bool, has_cpu_clock: bool) -> Message {
        let ends_with = |how: Message| {
            if is_right {
                message!("conduct-right-but-ends", how)
            } else {
                message!("conduct-ends", how)
            }
        };
        let seconds = seconds(limits.cpu);
        match &self.ending {
            Ending::Finished if self.output.trim().is_empty() => message!("conduct-silent"),
            Ending::Finished if is_right => message!("conduct-untidy"),
            Ending::Finished => message!("conduct-wrong"),
            Ending::Status(status) => {
                ends_with(message!("exit-status", status = status.to_string()))
            }
            Ending::Crashed(how) => ends_with(how.clone()),
            Ending::OutOfTime if has_cpu_clock => message!("conduct-out-of-time", seconds),
            Ending::OutOfTime => message!("conduct-unfinished", seconds),
            Ending::Stalled => message!("conduct-stalled", seconds),
            Ending::OutOfMemory => message!("conduct-out-of-memory", limit = limits.memory >> 20),
            Ending::TooMuchOutput => message!("conduct-floods", limit = MAX_OUTPUT >> 20),
            &Ending::TooManyProcesses(limit) => message!("conduct-forks", limit),
        }
    }

    /// The run of a function that returns its output, or else the words of its panic.
    pub fn of_call(outcome: Result<String, String>) -> Run {
        match outcome {
            Ok(output) => Run {
                output,
                ..Run::default()
            },
            Err(panic) => Run {
                ending: Ending::Crashed(message!("a-panic")),
                errors: panic.lines().map(str::to_owned).collect(),
                ..Run::default()
            },
        }
    }

    /// Whether it ended without being stopped.
    pub fn ended_itself(&self) -> bool {
        self.ending == Ending::Finished || self.crashed()
    }

    /// Whether it ended by itself, and badly.
    pub fn crashed(&self) -> bool {
        matches!(self.ending, Ending::Status(_) | Ending::Crashed(_))
    }
}

/// A time in seconds, to the hundredth, for a message.
pub(crate) fn seconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 100.0).round() / 100.0
}
