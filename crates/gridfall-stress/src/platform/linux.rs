//! Measures through `/proc`, and catches processes that leave their group.
//!
//! gridfall makes itself the reaper of its descendants, so a process whose parent has gone
//! becomes gridfall's child wherever it has moved to.

use std::collections::BTreeSet;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, io};

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, RawPid, Signal, WaitOptions};

use super::Usage;

/// The groups whose members are not strays: those of running families, and those that were there
/// before the first of them.
static SPARED: LazyLock<Mutex<BTreeSet<RawPid>>> = LazyLock::new(|| {
    let own = process::getpid();
    // Without this, strays are only found while they stay in their group.
    let _ = process::set_child_subreaper(Some(own));
    Mutex::new(children(own).chain([own]).filter_map(group_of).collect())
});

/// Held for reading from a leader's birth until its group is in [`SPARED`].
static BIRTHS: RwLock<()> = RwLock::new(());

pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
    LazyLock::force(&SPARED);
    let _birth = BIRTHS.read();
    let leader = command.spawn()?;
    spared().insert(Pid::from_child(&leader).as_raw_pid());
    Ok(leader)
}

/// Forgets a group that has ended, kills every adopted process outside the running groups, and
/// says whether there was one.
pub(super) fn stop_strays(ended: Pid) -> bool {
    spared().remove(&ended.as_raw_pid());
    if strays().is_empty() {
        return false;
    }
    let _no_births = BIRTHS.write();
    let mut any = false;
    // Killing a stray makes strays of its children.
    loop {
        let mut killed = strays();
        killed.retain(|&pid| process::kill_process(pid, Signal::KILL).is_ok());
        if killed.is_empty() {
            return any;
        }
        for pid in killed {
            any |= process::waitpid(Some(pid), WaitOptions::empty()).is_ok();
        }
    }
}

fn strays() -> Vec<Pid> {
    let is_stray = |pid: &Pid| {
        let spared = spared();
        group_of(*pid).is_some_and(|group| !spared.contains(&group))
    };
    children(process::getpid()).filter(is_stray).collect()
}

fn spared() -> MutexGuard<'static, BTreeSet<RawPid>> {
    SPARED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn group_of(pid: Pid) -> Option<RawPid> {
    process::getpgid(Some(pid)).ok().map(Pid::as_raw_pid)
}

pub(super) fn usage(leader: Pid) -> Usage {
    // Places in `/proc/PID/stat`, counted from the state.
    const OWN_AND_REAPED_TICKS: std::ops::Range<usize> = 11..15;
    const RESIDENT_PAGES: usize = 21;

    let in_group = |pid: &Pid| group_of(*pid) == Some(leader.as_raw_pid());
    let mut pending: Vec<Pid> = children(process::getpid()).filter(in_group).collect();
    if !pending.contains(&leader) {
        pending.push(leader);
    }
    let mut usage = Usage::default();
    while let Some(pid) = pending.pop() {
        let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = from_state(&stat).split(' ').collect();
        let number = |index: usize| fields.get(index).and_then(|field| field.parse().ok());
        let ticks: u64 = OWN_AND_REAPED_TICKS.filter_map(number).sum();
        usage.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        usage.memory += number(RESIDENT_PAGES).unwrap_or(0) * page_size() as u64;
        usage.processes += 1;
        usage.busy |= thread_files(pid, "stat").any(|it| from_state(&it).starts_with(['R', 'D']));
        pending.extend(children(pid));
    }
    usage
}

/// A `stat` file after the process's name, which may itself hold spaces and brackets.
fn from_state(stat: &str) -> &str {
    stat.rsplit_once(") ").map_or("", |(_, rest)| rest)
}

fn children(parent: Pid) -> impl Iterator<Item = Pid> {
    thread_files(parent, "children").flat_map(|list| {
        let pids = list.split(' ').filter_map(|pid| pid.parse().ok());
        pids.filter_map(Pid::from_raw).collect::<Vec<_>>()
    })
}

/// The text of one file of each of a process's threads.
fn thread_files(pid: Pid, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{}/task", pid.as_raw_pid()));
    (threads.into_iter().flatten().flatten())
        .filter_map(move |thread| fs::read(thread.path().join(name)).ok())
        .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}
