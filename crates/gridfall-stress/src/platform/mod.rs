//! Everything that differs between operating systems: starting a process so that it and all that
//! it starts are confined, and can be measured and stopped. All but [`shield_from_terminal`] runs
//! in a supervisor.

#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(all(unix, not(target_os = "linux")), path = "sandbox_exec.rs")]
#[cfg_attr(windows, path = "low_integrity.rs")]
pub(crate) mod confinement;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
#[cfg_attr(target_os = "linux", expect(dead_code, reason = "only tested here"))]
mod ps;
#[cfg(target_os = "linux")]
mod seccomp;
#[cfg(unix)]
mod unix;
pub(crate) mod usage;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_threads;

#[cfg(unix)]
pub(crate) use unix::{ProcessTree, become_supervisor, shield_from_terminal, signal_name};
#[cfg(windows)]
pub(crate) use windows::{ProcessTree, become_supervisor, shield_from_terminal, signal_name};

/// The signals that ask a command to end: Ctrl-C, `kill`, a closed terminal and Ctrl-\\.
#[cfg(unix)]
pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];
/// The signals that ask a command to end: Ctrl-C.
#[cfg(windows)]
pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT];
