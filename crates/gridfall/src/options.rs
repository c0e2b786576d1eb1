//! The values of options that several subcommands have.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// The seed that `--seed` gave, or else a random one.
pub(crate) fn seed_or_random(seed: Option<u32>) -> u32 {
    // The standard hasher has random keys, which spares a dependency.
    seed.unwrap_or(RandomState::new().hash_one(()) as u32)
}
