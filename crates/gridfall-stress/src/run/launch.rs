//! How a process is to be started.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};

/// A command line, and where to run it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Launch {
    pub(crate) program: OsString,
    pub(crate) args: Vec<OsString>,
    pub(super) variables: Vec<(String, OsString)>,
    /// Whether it runs in the user's current folder, and not in a scratch folder.
    pub(super) in_place: bool,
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

/// Says whether a run is no longer wanted.
pub(crate) type Stop<'a> = &'a dyn Fn() -> bool;
