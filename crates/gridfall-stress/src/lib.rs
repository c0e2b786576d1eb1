//! Builds and runs someone's program under a judge's conditions, confined to a scratch folder.
//!
//! [`Program::prepare`] builds a copy of a source as its module in `languages` says, and learns
//! what the judge would refuse. [`Program::hunt`] then does a hunt's jobs, each in a lane of
//! `run`. A lane starts its processes through a supervisor, which is this executable again: see
//! [`supervise_if_asked`].
//!
//! **Internal to gridfall.** Anything here may change in any release.

/// A pattern that is compiled once.
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod error;
mod languages;
mod messages;
mod platform;
mod program;
mod run;
mod serve;
mod stderr;
mod target;

pub use error::Error;
pub use languages::companions::{companions, is_program};
pub use languages::names::language_of;
pub use messages::MESSAGES;
pub use platform::ENDING_SIGNALS;
pub use program::Program;
pub use run::supervisor::supervise_if_asked;
pub use target::Target;
