use std::fs::File;
use std::io::Seek;
use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use super::folder::{STDERR_FILE, STDOUT_FILE};
use super::watch::Watch;
use super::{Ending, Folder, Launch, Limits, Run, Stop};
use crate::error::{Error, Result};
use crate::platform::Family;

const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(5);

/// Runs a new process in a prepared folder.
pub(crate) fn run_fresh(
    launch: &Launch,
    folder: &Folder,
    mut input: File,
    limits: Limits,
    stop: Stop,
) -> Result<Run> {
    let mut command = folder.command(launch);
    command.stdin(input.try_clone()?);
    command.stdout(folder.append_to(STDOUT_FILE)?);
    command.stderr(folder.append_to(STDERR_FILE)?);
    let mut family = Family::spawn(&mut command, limits.cpu).map_err(|error| {
        let name = launch.program.display();
        Error::Unrunnable(format!("cannot start `{name}`: {error}"))
    })?;

    let started = Instant::now();
    let mut watch = Watch::new(folder, limits, stop);
    let (ending, exited) = loop {
        if let Some((status, usage)) = family.try_wait()? {
            break (watch.record(usage).unwrap_or_else(|| ending(status)), true);
        }
        if let Some(ending) = watch.check(&family)? {
            break (ending, false);
        }
        thread::sleep((started.elapsed() / 16).clamp(SHORTEST_NAP, LONGEST_NAP));
    };
    Ok(Run {
        left_processes: family.stop() && exited,
        // The child's standard input shares its position with ours.
        ignored_input: input.stream_position()? == 0,
        ..folder.collect(ending, watch.peak)?
    })
}

fn ending(status: ExitStatus) -> Ending {
    if status.success() {
        Ending::Finished
    } else {
        Ending::Crashed(status.to_string().replacen(':', "", 1))
    }
}
