//! Tells a thread that waits for a core from one that sleeps. Neither uses any CPU time.

#![allow(unsafe_code, reason = "the table of threads has no safe form")]

use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION as Process, SYSTEM_THREAD_INFORMATION as Thread,
};

/// Ended, and waiting for something other than a core. Wine reports no states, so there no
/// program is taken to sleep.
const IDLE_STATES: [u32; 2] = [4, 5];

/// The CPU time of these processes' threads, and whether one is running or waiting for a core.
pub(super) fn time_and_busyness(ids: &[usize]) -> (Duration, bool) {
    let threads = threads_in(&table(), ids);
    // The first two of these are the times in the kernel and outside it.
    let ticks = threads
        .iter()
        .map(|thread| thread.Reserved1[0] + thread.Reserved1[1]);
    (duration(ticks.sum()), threads.iter().any(is_busy))
}

/// Windows counts time in ticks of 100 ns.
pub(super) fn duration(ticks: i64) -> Duration {
    Duration::from_nanos(ticks.unsigned_abs() * 100)
}

fn is_busy(thread: &Thread) -> bool {
    !IDLE_STATES.contains(&thread.ThreadState)
}

/// Each process of the system, followed by its threads.
fn table() -> Vec<u8> {
    // Enough for a usual desktop. It is doubled at need.
    let mut size = 1 << 20;
    loop {
        // The system's allocator aligns this as the call wants it.
        let mut bytes = vec![0; size as usize];
        let start = bytes.as_mut_ptr().cast();
        let room = size;
        // SAFETY: `bytes` holds `room` bytes, and no more are written.
        match unsafe { NtQuerySystemInformation(SystemProcessInformation, start, room, &mut size) }
        {
            STATUS_INFO_LENGTH_MISMATCH => size = 2 * room,
            _ => return bytes,
        }
    }
}

fn threads_in(table: &[u8], ids: &[usize]) -> Vec<Thread> {
    let mut at = 0;
    let mut threads = Vec::new();
    while let Some(process) = read::<Process>(table, at) {
        if ids.contains(&process.UniqueProcessId.addr()) {
            let place = |index| at + size_of::<Process>() + index * size_of::<Thread>();
            let places = (0..process.NumberOfThreads as usize).map(place);
            threads.extend(places.filter_map(|at| read::<Thread>(table, at)));
        }
        match process.NextEntryOffset {
            0 => break,
            next => at += next as usize,
        }
    }
    threads
}

/// `T` is one of the two structures of the table.
fn read<T>(table: &[u8], at: usize) -> Option<T> {
    let bytes = table.get(at..at + size_of::<T>())?;
    // SAFETY: the bytes are there, and any are valid for integers and for pointers never followed.
    Some(unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}

#[cfg(test)]
mod tests {
    use std::mem::offset_of;

    use super::*;

    /// The entry of a process with one thread, in a state.
    fn entry(id: u32, state: u32, is_last: bool) -> Vec<u8> {
        let mut bytes = vec![0; size_of::<Process>() + size_of::<Thread>()];
        let next = if is_last { 0 } else { bytes.len() as u32 };
        for (at, value) in [
            (offset_of!(Process, NextEntryOffset), next),
            (offset_of!(Process, NumberOfThreads), 1),
            (offset_of!(Process, UniqueProcessId), id),
            (
                size_of::<Process>() + offset_of!(Thread, ThreadState),
                state,
            ),
        ] {
            bytes[at..at + 4].copy_from_slice(&value.to_le_bytes());
        }
        bytes
    }

    #[test]
    fn waiting_for_a_core_is_not_sleep() {
        let ready = 1;
        let asleep = 5;
        let table = [entry(4, asleep, false), entry(8, ready, true)].concat();
        assert!(!threads_in(&table, &[4]).iter().any(is_busy));
        assert!(threads_in(&table, &[4, 8]).iter().any(is_busy));
    }

    #[test]
    fn the_real_table_has_our_own_time() {
        let own = || time_and_busyness(&[std::process::id() as usize]).0;
        let earlier = own();
        assert!((0..100_000).any(|_| own() > earlier));
    }
}
