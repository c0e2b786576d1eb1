//! Builds and runs someone's program, and hunts for the smallest input on which it fails.
//!
//! [`test()`] goes through these steps, each a module:
//!
//! 1. `build` makes a program of a source, and `runner` runs it, warm or fresh.
//! 2. `hunt` screens inputs on all cores, impatiently, until one raises a suspicion.
//! 3. `prove` shrinks that input, and repeats the failure in a fresh process under the full
//!    limits. If it cannot, the hunt goes on.
//! 4. `explain` and `diagnose` work out what the `report` says.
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

mod build;
mod diagnose;
mod error;
mod examine;
mod explain;
mod hunt;
mod output;
mod platform;
mod prove;
mod puzzle;
mod report;
mod run;
mod runner;
mod saved;
mod session;
mod tally;

pub use error::Error;
pub use platform::ENDING_SIGNALS;
pub use report::{Diagnosis, Failure, Report, Verdict};
pub use saved::save;
pub use session::{Progress, Settings, Target, test};
