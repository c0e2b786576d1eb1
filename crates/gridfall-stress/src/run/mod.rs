//! Runs a program once, confined and under limits, in a fresh process or a warm one.
//!
//! A `lane` writes the input to its `folder` and asks a `supervisor`, which starts the program or
//! its `host` and holds it to its limits with a `watch`.

pub(crate) mod folder;
mod host;
pub(crate) mod lane;
pub(crate) mod launch;
mod protocol;
pub(crate) mod supervisor;
mod watch;
