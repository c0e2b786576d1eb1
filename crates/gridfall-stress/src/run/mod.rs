//! Runs a program once, under limits, in a fresh process or a warm one.

mod folder;
mod fresh;
mod warm;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub(crate) use folder::{Folder, INPUT_FILE, OUTPUT_FILE};
pub(crate) use fresh::run_fresh;
pub(crate) use warm::Host;
pub(crate) use watch::{MAX_OUTPUT, MAX_PROCESSES};

/// A command line, and where to run it.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) program: OsString,
    pub(crate) args: Vec<OsString>,
    /// Whether it runs in the user's folder, where its arguments may name files.
    pub(crate) in_place: bool,
}

impl Launch {
    pub(crate) fn new(program: impl Into<PathBuf>) -> Launch {
        Launch {
            program: program.into().into(),
            args: Vec::new(),
            in_place: false,
        }
    }

    pub(crate) fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Launch {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }
}

/// Says whether a run is no longer wanted.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) cpu: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// With its exit status or signal, in words.
    Crashed(String),
    OutOfTime,
    /// It used no CPU, and did not end either.
    Stalled,
    OutOfMemory,
    TooMuchOutput,
    TooManyProcesses,
}

/// What a run did.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: String,
    /// The end of its standard error.
    pub(crate) errors: String,
    pub(crate) cpu: Duration,
    /// Its peak, in resident bytes, or 0 if that is not known.
    pub(crate) memory: u64,
    pub(crate) warm: bool,
    /// Whether `output` comes from a file that it wrote in place of standard output.
    pub(crate) wrote_file: bool,
    /// Whether it is known to have left standard input untouched.
    pub(crate) ignored_input: bool,
    pub(crate) left_processes: bool,
}

impl Run {
    pub(crate) fn ended_itself(&self) -> bool {
        matches!(self.ending, Ending::Finished | Ending::Crashed(_))
    }
}
