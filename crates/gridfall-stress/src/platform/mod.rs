//! Everything that differs between operating systems: starting a process so that it and all that
//! it starts can be measured and stopped.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod ps;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(crate) use unix::Family;
#[cfg(windows)]
pub(crate) use windows::Family;

/// The stack that every program gets, in bytes.
pub(crate) const STACK: u64 = 128 << 20;

/// How often a running program is measured. Without `/proc` each measurement starts a process.
pub(crate) const SAMPLE_EVERY: Duration =
    Duration::from_millis(if cfg!(target_os = "macos") { 100 } else { 20 });

/// The signals that ask a command to end: Ctrl-C, `kill`, a closed terminal and Ctrl-\\.
#[cfg(unix)]
pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];
/// The signals that ask a command to end: Ctrl-C.
#[cfg(windows)]
pub const ENDING_SIGNALS: &[i32] = &[libc::SIGINT];

pub(crate) const CLASS_PATH_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

/// What a process and its descendants are using.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
    pub(crate) processes: usize,
    /// Whether a thread is known to be running, or waiting for a core or the disk.
    pub(crate) busy: bool,
}

/// The linker's option for a stack of [`STACK`] bytes, where the executable fixes its size.
pub(crate) fn stack_link_option(msvc: bool) -> Option<String> {
    match std::env::consts::OS {
        "macos" => Some(format!("-Wl,-stack_size,{STACK:#x}")),
        "windows" if msvc => Some(format!("/STACK:{STACK}")),
        "windows" => Some(format!("-Wl,--stack,{STACK}")),
        _ => None,
    }
}

/// The one of three hints that suits this system.
pub(crate) fn install_hint([linux, macos, windows]: [&'static str; 3]) -> &'static str {
    match std::env::consts::OS {
        "macos" => macos,
        "windows" => windows,
        _ => linux,
    }
}
