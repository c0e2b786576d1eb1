//! A family is a job object.

#![allow(unsafe_code, reason = "job objects have no safe form")]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounts,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as JobLimits, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation as ACCOUNTS, JobObjectExtendedLimitInformation as LIMITS,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

use super::Usage;

/// A process and all that it starts. Dropping it stops them.
#[derive(Debug)]
pub(crate) struct Family {
    pub(crate) leader: Child,
    job: OwnedHandle,
}

impl Family {
    /// The job dies with gridfall, so it needs no bound on its CPU time.
    pub(crate) fn spawn(command: &mut Command, _cpu_limit: Duration) -> io::Result<Family> {
        // SAFETY: both arguments may be null, and the result is null or a handle that we own.
        let job =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(job).map_err(io::Error::other)?;
        let mut limits = JobLimits::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // In a group of its own it does not get Ctrl-C, which would look like a crash.
        let leader = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // SAFETY: both handles are open, and the size given is that of `limits`. Assigning fails
        // for a process that has already ended, which leaves nothing to measure.
        unsafe {
            let size = size_of::<JobLimits>() as u32;
            SetInformationJobObject(
                job.as_raw_handle(),
                LIMITS,
                (&raw const limits).cast(),
                size,
            );
            AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle());
        }
        Ok(Family { leader, job })
    }

    /// How the leader ended and what it used in all, if it has ended.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.leader.try_wait()?.map(|status| (status, self.usage())))
    }

    pub(crate) fn usage(&self) -> Usage {
        let accounts: Accounts = self.query(ACCOUNTS);
        let ticks = accounts.TotalUserTime + accounts.TotalKernelTime;
        let cpu = Duration::from_nanos(ticks as u64 * 100);
        Usage {
            cpu,
            memory: self.query::<JobLimits>(LIMITS).PeakJobMemoryUsed as u64,
            processes: accounts.ActiveProcesses as usize,
            busy: false,
        }
    }

    /// Kills whatever still runs, and says whether anything did.
    pub(crate) fn stop(&mut self) -> bool {
        let any = self.usage().processes > 0;
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // Its files cannot be removed until it has gone.
        let _ = self.leader.kill().and_then(|()| self.leader.wait());
        any
    }

    /// `T` is the structure of plain integers that belongs to `class`.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let mut value = T::default();
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut value).cast(), size, ptr::null_mut())
        };
        value
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.stop();
    }
}
