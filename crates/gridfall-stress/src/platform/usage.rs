//! What every system measures of a running program.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How often a running program is measured. Without `/proc` that means listing every process.
pub(crate) const SAMPLE_EVERY: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 100 });

/// What a process and its descendants are using.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
    pub(crate) processes: usize,
    /// Whether a thread is running, or waiting for a core or the disk.
    pub(crate) busy: bool,
}
