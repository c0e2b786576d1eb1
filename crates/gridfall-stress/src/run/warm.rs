//! A host keeps a JVM or a Python interpreter alive between runs.
//!
//! Its last three arguments name the files that are the program's standard streams. For each line
//! that it reads it runs the program once, and answers with a line that holds the exit status.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::folder::{INPUT_FILE, STDERR_FILE, STDOUT_FILE};
use super::watch::Watch;
use super::{Ending, Folder, Launch, Limits, Run, Stop};
use crate::error::Result;
use crate::platform::{Family, SAMPLE_EVERY};

/// A host is replaced before its own CPU time, or what runs leave in it, adds up to much.
const LIFETIME: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub(crate) struct Host {
    family: Family,
    requests: ChildStdin,
    replies: Receiver<String>,
    born: Instant,
    spent: bool,
}

impl Host {
    pub(crate) fn start(launch: &Launch, folder: &Folder, limits: Limits) -> io::Result<Host> {
        let mut command = folder.command(launch);
        command.args([INPUT_FILE, STDOUT_FILE, STDERR_FILE]);
        (command.stdin(Stdio::piped()).stdout(Stdio::piped())).stderr(Stdio::null());
        let mut family = Family::spawn(&mut command, limits.cpu)?;
        let pipes = family.leader.stdin.take().zip(family.leader.stdout.take());
        let (requests, pipe) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, replies) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut lines = BufReader::new(pipe).lines().map_while(io::Result::ok);
            lines.try_for_each(|line| sender.send(line))
        })?;
        Ok(Host {
            family,
            requests,
            replies,
            born: Instant::now(),
            spent: false,
        })
    }

    /// Runs the program in a prepared folder. `None` means that it took the host down with it.
    pub(crate) fn run(
        &mut self,
        folder: &Folder,
        limits: Limits,
        stop: Stop,
    ) -> Result<Option<Run>> {
        self.spent = true;
        if self.requests.write_all(b"\n").is_err() {
            return Ok(None);
        }
        let mut watch = Watch::new(folder, limits, stop).of_warm_process();
        let ending = loop {
            if let Some(ending) = watch.check(&self.family)? {
                self.family.stop();
                break ending;
            }
            let status = match self.replies.recv_timeout(SAMPLE_EVERY) {
                Err(RecvTimeoutError::Timeout) => continue,
                reply => reply.ok().and_then(|line| line.parse::<i32>().ok()),
            };
            self.spent = status.is_none();
            match status {
                None => return Ok(None),
                Some(0) => break Ending::Finished,
                Some(status) => break Ending::Crashed(format!("exit status {status}")),
            }
        };
        Ok(Some(Run {
            warm: true,
            // Much of it is the host's.
            memory: 0,
            ..folder.collect(ending, watch.peak)?
        }))
    }

    /// Whether it is unfit for another run.
    pub(crate) fn is_spent(&self) -> bool {
        self.spent || self.born.elapsed() > LIFETIME
    }
}
