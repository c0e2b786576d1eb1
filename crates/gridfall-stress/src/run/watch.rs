//! Holds a running program to its limits. None of them is in wall-clock time, so a loaded
//! machine makes a run slower but never makes it fail.

use std::mem;
use std::time::{Duration, Instant};

use super::{Ending, Folder, Limits, Stop};
use crate::error::{Error, Result};
use crate::platform::{Family, SAMPLE_EVERY, Usage};

pub(crate) const MAX_OUTPUT: u64 = 8 << 20;
pub(crate) const MAX_PROCESSES: usize = 128;

pub(super) struct Watch<'a> {
    folder: &'a Folder,
    limits: Limits,
    stop: Stop<'a>,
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
    pub(super) fn new(folder: &'a Folder, limits: Limits, stop: Stop<'a>) -> Watch<'a> {
        Watch {
            folder,
            limits,
            stop,
            sampled_at: Instant::now(),
            earlier_cpu: Some(Duration::ZERO),
            last_cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            peak: Usage::default(),
        }
    }

    pub(super) fn of_warm_process(mut self) -> Watch<'a> {
        self.earlier_cpu = None;
        self
    }

    /// The limit that the family has passed, if any.
    pub(super) fn check(&mut self, family: &Family) -> Result<Option<Ending>> {
        if (self.stop)() {
            return Err(Error::Interrupted);
        }
        let interval = self.sampled_at.elapsed();
        if interval < SAMPLE_EVERY {
            return Ok(None);
        }
        self.sampled_at = Instant::now();
        self.folder.trim_errors()?;
        let usage = family.usage();
        if mem::replace(&mut self.last_cpu, usage.cpu) == usage.cpu && !usage.busy {
            // One sample says little about a long interval, such as the machine's own sleep.
            self.asleep += interval.min(2 * SAMPLE_EVERY);
        }
        Ok(match self.record(usage) {
            None if self.folder.is_flooded() => Some(Ending::TooMuchOutput),
            None if self.asleep > self.limits.cpu => Some(Ending::Stalled),
            ending => ending,
        })
    }

    /// Takes a measurement in, and gives the limit that it is past, if any.
    pub(super) fn record(&mut self, usage: Usage) -> Option<Ending> {
        let earlier = *self.earlier_cpu.get_or_insert(usage.cpu);
        self.peak.cpu = self.peak.cpu.max(usage.cpu.saturating_sub(earlier));
        self.peak.memory = self.peak.memory.max(usage.memory);
        if usage.processes > MAX_PROCESSES {
            Some(Ending::TooManyProcesses)
        } else if self.peak.memory > self.limits.memory {
            Some(Ending::OutOfMemory)
        } else {
            (self.peak.cpu > self.limits.cpu).then_some(Ending::OutOfTime)
        }
    }
}
