//! Runs a program once, under limits, in a fresh process or a warm one.
//!
//! A [`Lane`] writes the input to its `folder` and asks a `supervisor`, which starts the program
//! or its `host` and holds it to its limits with a `watch`.

mod folder;
mod host;
mod lane;
mod supervisor;
mod watch;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use gridfall_harness::{Limits, Run};
use serde::{Deserialize, Serialize};

pub(crate) use lane::Lane;
pub use supervisor::supervise_if_asked;

/// A command line, and where to run it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Launch {
    pub(crate) program: OsString,
    pub(crate) args: Vec<OsString>,
    variables: Vec<(String, OsString)>,
    /// Whether it runs in the user's folder, where its arguments may name files.
    in_place: bool,
}

impl Launch {
    pub(crate) fn new(program: impl Into<OsString>) -> Launch {
        Launch {
            program: program.into(),
            ..Launch::default()
        }
    }

    pub(crate) fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Launch {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub(crate) fn env(mut self, name: &str, value: impl Into<OsString>) -> Launch {
        self.set(name, value);
        self
    }

    pub(crate) fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.variables.push((name.to_owned(), value.into()));
    }

    pub(crate) fn in_place(mut self) -> Launch {
        self.in_place = true;
        self
    }
}

/// One run for a lane to do.
#[derive(Debug)]
pub(crate) struct Order {
    pub(crate) fresh: Launch,
    /// The host to try first.
    pub(crate) warm: Option<Launch>,
    pub(crate) input: String,
    pub(crate) limits: Limits,
}

/// All that a lane saw of a run.
#[derive(Debug)]
pub(crate) struct Observed {
    /// It has no `errors` yet.
    pub(crate) run: Run,
    /// The end of its standard error.
    pub(crate) errors: String,
    /// Whether its output comes from a file that it wrote in place of standard output.
    pub(crate) wrote_file: bool,
    pub(crate) left_processes: bool,
}

/// Says whether a run is no longer wanted.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;

/// The lines of a pipe, in a form that can be waited for with a timeout.
fn lines_of(pipe: impl Read + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        let mut lines = BufReader::new(pipe).lines().map_while(io::Result::ok);
        lines.try_for_each(|line| sender.send(line))
    })?;
    Ok(receiver)
}
