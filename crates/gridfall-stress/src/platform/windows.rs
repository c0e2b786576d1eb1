//! A process tree is a job object.

#![allow(
    unsafe_code,
    reason = "job objects and their figures have no safe form"
)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::{io, ptr};

use gridfall_harness::Limits;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounts,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as JobLimits, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation as ACCOUNTS, JobObjectBasicProcessIdList as MEMBERS,
    JobObjectExtendedLimitInformation as LIMITS, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, WaitForSingleObject};

use super::usage::{SAMPLE_EVERY, Usage};
use super::windows_threads;

pub(crate) fn become_supervisor() {}

/// In a group of its own a process does not get Ctrl-C, which would look like a crash.
pub(crate) fn shield_from_terminal(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// As in `0xC0000005 (access violation)`.
pub(crate) fn signal_name(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    let name = match code {
        0xC000_0005 => " (access violation)",
        0xC000_0094 => " (division by zero)",
        0xC000_00FD => " (stack overflow)",
        0xC000_0135 => " (DLL not found)",
        0xC000_0000..0xD000_0000 => "",
        _ => return None,
    };
    Some(format!("{code:#X}{name}"))
}

/// A process and all that it starts. Dropping it stops them, and so does the supervisor's end.
#[derive(Debug)]
pub(crate) struct ProcessTree {
    leader: Child,
    job: OwnedHandle,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more processes than a program may have.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl ProcessTree {
    /// The executable fixes its own stack, and the other limits are watched.
    pub(crate) fn spawn(command: &mut Command, _limits: Limits) -> io::Result<ProcessTree> {
        // SAFETY: both arguments may be null, and the result is null or a handle that we own.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(io::Error::other)?;
        let mut limits = JobLimits::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        shield_from_terminal(command);
        let leader = command.spawn()?;
        let size = size_of::<JobLimits>() as u32;
        // SAFETY: both handles are open, and the size given is that of `limits`. Assigning fails
        // for a process that has already ended, which has then used next to no time.
        unsafe {
            let job = job.as_raw_handle();
            SetInformationJobObject(job, LIMITS, (&raw const limits).cast(), size);
            AssignProcessToJobObject(job, leader.as_raw_handle());
        }
        Ok(ProcessTree { leader, job })
    }

    /// Returns when the leader ends, or when the next sample is due.
    pub(crate) fn wait_a_while(&self) {
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.leader.as_raw_handle(), SAMPLE_EVERY.as_millis() as u32)
        };
    }

    /// How the leader ended and what it used in all, if it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let status = self.leader.try_wait()?;
        Ok(status.map(|status| (status, self.totals())))
    }

    pub(crate) fn usage(&self) -> Usage {
        let (cpu, busy) = windows_threads::time_and_busyness(&self.members());
        let totals = self.totals();
        // Wine keeps no accounts for a job, so there the threads' own times are all that is known.
        Usage {
            cpu: cpu.max(totals.cpu),
            busy,
            ..totals
        }
    }

    fn totals(&self) -> Usage {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of::<PROCESS_MEMORY_COUNTERS>() as u32;
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        unsafe { K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &mut counters, size) };
        let accounts = self.query(ACCOUNTS, Accounts::default());
        // A job knows only what was committed, which for a JVM is far more than is resident.
        let memory = match accounts.TotalProcesses {
            0 | 1 => counters.PeakWorkingSetSize,
            _ => self.query(LIMITS, JobLimits::default()).PeakJobMemoryUsed,
        };
        Usage {
            cpu: windows_threads::duration(accounts.TotalUserTime + accounts.TotalKernelTime),
            memory: memory as u64,
            processes: accounts.ActiveProcesses as usize,
            busy: false,
        }
    }

    /// Windows has no Ctrl-Z.
    pub(crate) fn pause_with_gridfall(&self) {}

    /// Kills whatever still runs, and says whether anything did besides the leader.
    pub(crate) fn stop(&mut self) -> bool {
        let leader = self.leader.id() as usize;
        let any = self.members().iter().any(|&id| id != leader);
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // Its files cannot be removed until it has gone.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        any
    }

    fn members(&self) -> Vec<usize> {
        let none = Members {
            assigned: 0,
            listed: 0,
            ids: [0; 256],
        };
        let Members { listed, ids, .. } = self.query(MEMBERS, none);
        ids.into_iter().take(listed as usize).collect()
    }

    /// `T` is the structure of plain integers that belongs to `class`.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS, mut value: T) -> T {
        let job = self.job.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut value).cast(), size, ptr::null_mut())
        };
        value
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.stop();
    }
}
