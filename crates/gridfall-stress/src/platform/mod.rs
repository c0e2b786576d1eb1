//! Everything that differs between operating systems: starting a process so that it and all that
//! it starts can be measured and stopped. All but [`shield_from_terminal`] runs in a supervisor.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
#[cfg_attr(target_os = "linux", expect(dead_code, reason = "only tested here"))]
mod ps;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_threads;

use std::time::Duration;

use serde::{Deserialize, Serialize};
#[cfg(unix)]
pub(crate) use unix::{ProcessTree, become_supervisor, shield_from_terminal, signal_name};
#[cfg(windows)]
pub(crate) use windows::{ProcessTree, become_supervisor, shield_from_terminal, signal_name};

/// How often a running program is measured. Without `/proc` that means listing every process.
pub(crate) const SAMPLE_EVERY: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 20 } else { 100 });

/// The signals that ask a command to end: Ctrl-C, `kill`, a closed terminal and Ctrl-\\.
#[cfg(unix)]
pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];
/// The signals that ask a command to end: Ctrl-C.
#[cfg(windows)]
pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT];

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
