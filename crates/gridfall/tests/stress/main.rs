//! `gridfall stress`, run on programs like those that people write.
//!
//! `programs/` holds right programs, and each test makes what it needs by patching one.

mod command;
mod conditions;
mod confinement;
mod earlier_inputs;
mod files;
mod folders;
mod habits;
mod judge;
mod libraries;
mod mistakes;
mod obstacles;
mod outputs;
mod projects;
#[cfg(unix)]
mod runaways;
mod user_folder;
mod verdicts;
