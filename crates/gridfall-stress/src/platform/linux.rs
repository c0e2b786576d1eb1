//! Measures through `/proc`, and finds processes that leave their group.

use std::time::Duration;

use procfs::process::{Process, Task};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{self, Pid, PidfdFlags, Signal};

use super::usage::Usage;

pub(crate) fn become_supervisor() {
    // A process whose parent has gone then becomes our child, wherever it has moved to. Without
    // this it is only found while it stays in its group.
    let _ = process::set_child_subreaper(Some(process::getpid()));
    // `killall -9 gridfall` must leave us to end the program.
    let _ = rustix::thread::set_name(c"supervisor");
}

/// For when the supervisor itself is killed. It runs between `fork` and `exec`.
pub(super) fn die_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Says whether it could wait, which takes Linux 5.3.
pub(super) fn wait_for_end(pid: Pid, most: Duration) -> bool {
    let Ok(process) = process::pidfd_open(pid, PidfdFlags::empty()) else {
        return false;
    };
    let ending = PollFd::new(&process, PollFlags::IN);
    poll(&mut [ending], most.try_into().ok().as_ref()).is_ok()
}

pub(super) fn is_suspended(pid: Pid) -> bool {
    let stat = Process::new(pid.as_raw_pid()).and_then(|process| process.stat());
    stat.is_ok_and(|stat| stat.state == 'T')
}

/// Sends a signal to every descendant, and says whether there was one.
pub(super) fn signal_strays(signal: Signal) -> bool {
    let pids = descendants()
        .into_iter()
        .filter_map(|process| Pid::from_raw(process.pid));
    let signalled = pids.filter(|&pid| process::kill_process(pid, signal).is_ok());
    signalled.count() > 0
}

pub(super) fn usage(_group: Pid) -> Usage {
    let mut usage = Usage::default();
    for process in descendants() {
        let Ok(stat) = process.stat() else { continue };
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        usage.cpu += Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
        usage.memory += stat.rss * procfs::page_size();
        usage.processes += 1;
        let is_busy = |thread: Task| {
            thread
                .stat()
                .is_ok_and(|stat| matches!(stat.state, 'R' | 'D'))
        };
        usage.busy |= threads(&process).any(is_busy);
    }
    usage
}

fn descendants() -> Vec<Process> {
    let mut found = Vec::new();
    let mut pending = Process::myself().map_or(Vec::new(), |own| children(&own));
    while let Some(process) = pending.pop() {
        pending.extend(children(&process));
        found.push(process);
    }
    found
}

fn children(parent: &Process) -> Vec<Process> {
    let pids = threads(parent).flat_map(|thread| thread.children().unwrap_or_default());
    pids.flat_map(|pid| Process::new(pid as i32)).collect()
}

/// A process that ends meanwhile has none.
fn threads(process: &Process) -> impl Iterator<Item = Task> {
    process.tasks().into_iter().flatten().flatten()
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    /// Whether a script is seen to be busy in each of some samples, once it has started.
    fn busy_samples(script: &str, has_started: impl Fn(Usage) -> bool) -> Vec<bool> {
        let mut child = Command::new("sh").args(["-c", script]).spawn().unwrap();
        let sample = || usage(Pid::from_child(&child));
        while !has_started(sample()) {}
        let samples = (0..20).map(|_| sample().busy).collect();
        child.kill().and_then(|()| child.wait()).unwrap();
        samples
    }

    #[test]
    fn waiting_for_a_core_is_not_sleep() {
        // On the one core that the samples are taken on, the script can only be waiting.
        let mut core = rustix::thread::CpuSet::new();
        core.set(rustix::thread::sched_getcpu());
        rustix::thread::sched_setaffinity(None, &core).unwrap();
        let spinning = busy_samples("while :; do :; done", |usage| !usage.cpu.is_zero());
        assert_eq!(spinning, [true; 20]);
        assert!(busy_samples("exec sleep 60", |usage| !usage.busy).contains(&false));
    }
}
