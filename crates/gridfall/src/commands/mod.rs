//! One module for each subcommand.

pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod generate;
pub(crate) mod judge;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod solve;
pub(crate) mod stress;
