//! The `gridfall` command: arguments in, one library call, output out.
//!
//! [`command`] gives a puzzle of your own the same subcommands.

mod cli;
mod commands;
mod file;
mod findings;
mod help;
mod hunting;
mod input;
mod language;
mod messages;
mod options;
mod outcome;
mod page;
mod printable;
mod puzzle;

pub use cli::{command, main};
