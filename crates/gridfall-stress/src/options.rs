//! What is to be tested, and how.

use std::ffi::OsString;
use std::path::Path;

/// The program to test.
#[derive(Clone, Copy, Debug)]
pub enum Target<'a> {
    /// A source file.
    Source(&'a Path),
    /// A command and its arguments.
    Command(&'a OsString, &'a [OsString]),
}

/// How closely to follow the judge. Either way, what it would refuse is listed and repaired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// `ONLINE_JUDGE` is defined everywhere.
    Lenient,
    /// Only the site's own macros are defined, and Python runs on PyPy if it does there.
    Strict,
}

/// The user's wishes.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether Python is to run on PyPy.
    pub pypy: bool,
    /// The memory to which a JVM or Node may let its heap grow.
    pub memory_mb: u64,
}
