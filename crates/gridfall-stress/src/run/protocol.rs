//! What gridfall and a supervisor say to each other, each a line of JSON.

use std::io::{self, Write};

use gridfall_harness::Limits;
use serde::{Deserialize, Serialize};

use super::launch::Launch;
use super::watch::End;
use crate::platform::usage::Usage;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) launch: Launch,
    /// Whether `launch` is that of a host.
    pub(super) warm: bool,
    /// The file, in the working folder, that is standard input.
    pub(super) stdin: String,
    pub(super) limits: Limits,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    Ended(RunEnd),
    /// It did not start, or it took its host down with it.
    NotStarted(String),
    /// The supervisor itself failed, for this reason.
    Trouble(String),
}

/// How a run ended, and what it used.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct RunEnd {
    pub(super) end: End,
    pub(super) peak: Usage,
    pub(super) stdin_untouched: bool,
    pub(super) left_processes: bool,
    pub(super) confined: bool,
}

pub(super) fn send(pipe: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(value)? + "\n").as_bytes())
}
