//! A process tree is a process group, and on Linux whatever has left it.

#![allow(unsafe_code, reason = "`pre_exec` and `wait4` have no safe form")]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem, thread};

use gridfall_harness::Limits;
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::ps as system;
use super::usage::{SAMPLE_EVERY, Usage};
pub(crate) use system::become_supervisor;

/// The kernel's own bounds, for when the supervisor is killed and cannot watch.
const LARGEST_FILE: u64 = 1 << 30;
const SPARE_CPU_SECONDS: u64 = 120;

/// macOS counts peak memory in bytes, and the others in kilobytes.
const MAX_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// In a group of its own a process does not get Ctrl-C, which would look like a crash.
pub(crate) fn shield_from_terminal(command: &mut Command) {
    command.process_group(0);
}

/// As in `11 (SIGSEGV)`.
pub(crate) fn signal_name(status: ExitStatus) -> Option<String> {
    let words = ExitStatus::from_raw(status.signal()?).to_string();
    Some(words.trim_start_matches("signal: ").to_owned())
}

/// A process and all that it starts. Dropping it stops them.
#[derive(Debug)]
pub(crate) struct ProcessTree {
    leader: Pid,
    stopped: bool,
}

impl ProcessTree {
    pub(crate) fn spawn(command: &mut Command, limits: Limits) -> io::Result<ProcessTree> {
        let cpu_seconds = limits.cpu.as_secs().saturating_add(SPARE_CPU_SECONDS);
        let set_limits = move || {
            set_limit(Resource::Stack, limits.stack);
            set_limit(Resource::Core, 0);
            set_limit(Resource::Fsize, LARGEST_FILE);
            set_limit(Resource::Cpu, cpu_seconds);
            system::die_with_parent();
            Ok(())
        };
        shield_from_terminal(command);
        // SAFETY: the closure makes only system calls: it takes no lock and allocates nothing.
        unsafe { command.pre_exec(set_limits) };
        Ok(ProcessTree {
            leader: Pid::from_child(&command.spawn()?),
            stopped: false,
        })
    }

    /// Returns when the leader ends, or sooner than the next sample is due.
    pub(crate) fn wait_a_while(&self) {
        if !system::wait_for_end(self.leader, SAMPLE_EVERY) {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// How the leader ended and what it used in all, if it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let pid = self.leader.as_raw_pid();
        let mut status = 0;
        // SAFETY: `rusage` is plain integers.
        let mut used: libc::rusage = unsafe { mem::zeroed() };
        // SAFETY: both pointers are to live locals.
        let waited = unsafe { libc::wait4(pid, &mut status, libc::WNOHANG, &mut used) };
        if waited < 0 {
            return Err(io::Error::last_os_error());
        }
        let usage = Usage {
            cpu: duration(used.ru_utime) + duration(used.ru_stime),
            memory: used.ru_maxrss as u64 * MAX_RSS_UNIT,
            ..Usage::default()
        };
        Ok((waited > 0).then_some((ExitStatus::from_raw(status), usage)))
    }

    pub(crate) fn usage(&self) -> Usage {
        system::usage(self.leader)
    }

    /// Suspends the tree for as long as gridfall is suspended, as by Ctrl-Z.
    pub(crate) fn pause_with_gridfall(&self) {
        let is_suspended = || process::getppid().is_some_and(system::is_suspended);
        if is_suspended() {
            self.signal(Signal::STOP);
            // Nothing is measured meanwhile, so there is no hurry.
            while is_suspended() {
                thread::sleep(5 * SAMPLE_EVERY);
            }
            self.signal(Signal::CONT);
        }
    }

    /// Kills whatever still runs, and says whether anything did.
    pub(crate) fn stop(&mut self) -> bool {
        if mem::replace(&mut self.stopped, true) {
            return false;
        }
        let mut any = process::kill_process_group(self.leader, Signal::KILL).is_ok();
        // Waiting fails once the supervisor has no child left.
        while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                any |= self.signal(Signal::KILL);
                thread::sleep(Duration::from_millis(1));
            }
        }
        any
    }

    fn signal(&self, signal: Signal) -> bool {
        process::kill_process_group(self.leader, signal).is_ok() | system::signal_strays(signal)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Sets a soft limit as near to `wanted` as the hard one allows.
fn set_limit(resource: Resource, wanted: u64) {
    let mut limit = process::getrlimit(resource);
    limit.current = Some(limit.maximum.map_or(wanted, |hard| hard.min(wanted)));
    // A program can still be tested under the limit that it inherits.
    let _ = process::setrlimit(resource, limit);
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
