//! Holds a running program to its limits. None of them is in wall-clock time, so a loaded
//! machine makes a run slower but never makes it fail.

use std::io::{self, Write};
use std::mem;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use gridfall_harness::Limits;
use serde::{Deserialize, Serialize};

use super::folder::Folder;
use crate::platform::usage::{SAMPLE_EVERY, Usage};
use crate::platform::{self, ProcessTree};

/// More than any solution starts, and few enough that a fork bomb does no harm.
pub(super) const MAX_PROCESSES: usize = 128;

/// An [`Ending`](gridfall_harness::Ending) as a supervisor can send it, with no words yet.
#[derive(Debug, Serialize, Deserialize)]
pub(super) enum End {
    Status(i32),
    /// By the name of the signal, or of what Windows has in its place.
    Signal(String),
    OutOfTime,
    Stalled,
    OutOfMemory,
    TooMuchOutput,
    TooManyProcesses,
}

impl From<ExitStatus> for End {
    fn from(status: ExitStatus) -> End {
        let by_itself = || End::Status(status.code().unwrap_or(1));
        platform::signal_name(status).map_or_else(by_itself, End::Signal)
    }
}

pub(super) struct Watch<'a> {
    folder: &'a Folder,
    limits: Limits,
    sampled_at: Instant,
    /// The CPU time that does not count. A warm process's is learnt from the first sample.
    earlier_cpu: Option<Duration>,
    last_cpu: Duration,
    asleep: Duration,
    /// The most seen so far.
    pub(super) peak: Usage,
}

impl<'a> Watch<'a> {
    /// A program may sleep for as long as it may compute.
    pub(super) fn new(folder: &'a Folder, limits: Limits, warm: bool) -> Watch<'a> {
        Watch {
            folder,
            limits,
            sampled_at: Instant::now(),
            earlier_cpu: (!warm).then_some(Duration::ZERO),
            last_cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            peak: Usage::default(),
        }
    }

    /// The limit that the program has passed, if any.
    pub(super) fn check(&mut self, tree: &ProcessTree) -> io::Result<Option<End>> {
        let interval = self.sampled_at.elapsed();
        if interval < SAMPLE_EVERY {
            return Ok(None);
        }
        tree.pause_with_gridfall();
        // This fails once gridfall no longer listens.
        writeln!(io::stdout())?;
        self.sampled_at = Instant::now();
        self.folder.trim_errors()?;
        let usage = tree.usage();
        if mem::replace(&mut self.last_cpu, usage.cpu) == usage.cpu && !usage.busy {
            // One sample says little about a long interval, such as the machine's own sleep.
            self.asleep += interval.min(2 * SAMPLE_EVERY);
        }
        Ok(match self.record(usage) {
            None if self.folder.is_flooded() => Some(End::TooMuchOutput),
            None if self.asleep > self.limits.cpu => Some(End::Stalled),
            end => end,
        })
    }

    /// Takes a measurement in, and gives the limit that it is past, if any.
    pub(super) fn record(&mut self, usage: Usage) -> Option<End> {
        let earlier = *self.earlier_cpu.get_or_insert(usage.cpu);
        self.peak.cpu = self.peak.cpu.max(usage.cpu.saturating_sub(earlier));
        self.peak.memory = self.peak.memory.max(usage.memory);
        if usage.processes > MAX_PROCESSES {
            Some(End::TooManyProcesses)
        } else if self.peak.memory > self.limits.memory {
            Some(End::OutOfMemory)
        } else {
            (self.peak.cpu > self.limits.cpu).then_some(End::OutOfTime)
        }
    }
}
