//! Parsers for the values of options that several subcommands have.

use std::time::Duration;

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
