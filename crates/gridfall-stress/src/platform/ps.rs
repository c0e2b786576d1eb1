//! Measures through `ps`, on macOS and every other Unix that is not Linux.

use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use super::usage::Usage;

pub(crate) fn become_supervisor() {}

pub(super) fn die_with_parent() {}

pub(super) fn wait_for_end(_pid: Pid, _most: Duration) -> bool {
    false
}

pub(super) fn is_suspended(pid: Pid) -> bool {
    let state = ps(&["-o", "state=", "-p", &pid.to_string()]);
    state.trim().starts_with('T')
}

/// A process that has left its group cannot be traced here.
pub(super) fn signal_strays(_signal: Signal) -> bool {
    false
}

pub(super) fn usage(group: Pid) -> Usage {
    let columns = ["pgid=", "time=", "rss=", "state="].map(|column| ["-o", column]);
    let table = ps(&[&["-A"], columns.as_flattened()].concat());
    sum_group(&table, &group.to_string())
}

fn ps(args: &[&str]) -> String {
    let Ok(output) = Command::new("/bin/ps").args(args).output() else {
        return String::new();
    };
    String::from_utf8_lossy(&output.stdout).into_owned()
}

fn sum_group(table: &str, group: &str) -> Usage {
    let mut usage = Usage::default();
    for line in table.lines() {
        if let [pgid, time, kilobytes, state] = line.split_whitespace().collect::<Vec<_>>()[..]
            && pgid == group
        {
            let parts = time.split(':').map(|part| part.parse().unwrap_or(0.0));
            let seconds = parts.fold(0.0, |sum, part| sum * 60.0 + part);
            usage.cpu += Duration::try_from_secs_f64(seconds).unwrap_or_default();
            usage.memory += kilobytes.parse().unwrap_or(0) * 1024;
            usage.processes += 1;
            usage.busy |= state.starts_with(['R', 'U', 'D']);
        }
    }
    usage
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_one_group() {
        let table = "  70   1:02.50   2048 S\n 700   0:09.00    512 R\n  70   0:00.25   1024 R+\n";
        let usage = sum_group(table, "70");
        assert_eq!(usage.cpu, Duration::from_millis(62_750));
        assert_eq!((usage.memory, usage.processes), (3 << 20, 2));
        assert!(usage.busy);
    }
}
