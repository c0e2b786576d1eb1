//! A family is a process group.

#![allow(unsafe_code, reason = "`pre_exec` and `wait4` have no safe form")]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Resource, Signal, WaitOptions};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::ps as system;
use super::{STACK, Usage};

/// The kernel's own bounds, for when gridfall is suspended or killed and cannot watch.
const LARGEST_FILE: u64 = 1 << 30;
const SPARE_CPU_SECONDS: u64 = 120;

const MAX_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// A process and all that it starts. Dropping it stops them.
#[derive(Debug)]
pub(crate) struct Family {
    pub(crate) leader: Child,
    stopped: bool,
}

impl Family {
    pub(crate) fn spawn(command: &mut Command, cpu_limit: Duration) -> io::Result<Family> {
        let cpu_seconds = cpu_limit.as_secs().saturating_add(SPARE_CPU_SECONDS);
        let set_limits = move || {
            set_limit(Resource::Stack, STACK);
            set_limit(Resource::Core, 0);
            set_limit(Resource::Fsize, LARGEST_FILE);
            set_limit(Resource::Cpu, cpu_seconds);
            Ok(())
        };
        // SAFETY: the closure makes only system calls: it takes no lock and allocates nothing.
        unsafe { command.process_group(0).pre_exec(set_limits) };
        Ok(Family {
            leader: system::spawn(command)?,
            stopped: false,
        })
    }

    /// How the leader ended and what it used in all, if it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let mut status = 0;
        let pid = self.pid().as_raw_nonzero().get();
        // SAFETY: `rusage` is plain integers, and every pointer is to a live local.
        let (waited, used, own) = unsafe {
            let (mut used, mut own): (libc::rusage, libc::rusage) = mem::zeroed();
            libc::getrusage(libc::RUSAGE_SELF, &mut own);
            let waited = libc::wait4(pid, &mut status, libc::WNOHANG, &mut used);
            (waited, used, own)
        };
        if waited < 0 {
            return Err(io::Error::last_os_error());
        }
        // A child's peak starts from its parent's, so a figure below ours may not be its own.
        let peak = Some(used.ru_maxrss).filter(|&peak| peak > own.ru_maxrss);
        let usage = Usage {
            cpu: duration(used.ru_utime) + duration(used.ru_stime),
            memory: peak.unwrap_or(0) as u64 * MAX_RSS_UNIT,
            ..Usage::default()
        };
        Ok((waited > 0).then_some((ExitStatus::from_raw(status), usage)))
    }

    pub(crate) fn usage(&self) -> Usage {
        system::usage(self.pid())
    }

    /// Kills whatever still runs, and says whether anything did.
    pub(crate) fn stop(&mut self) -> bool {
        if mem::replace(&mut self.stopped, true) {
            return false;
        }
        let group = self.pid();
        let any = process::kill_process_group(group, Signal::KILL).is_ok();
        while retry_on_intr(|| process::waitpgid(group, WaitOptions::empty())).is_ok() {}
        system::stop_strays(group) || any
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.leader)
    }
}

impl Drop for Family {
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
