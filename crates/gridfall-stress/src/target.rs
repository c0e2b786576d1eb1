//! What is to be tested.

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
