//! A host keeps a JVM, a Python interpreter or Node alive between runs.
//!
//! Its last three arguments name the files that are the program's standard streams. For each line
//! that it reads it runs the program once, and answers with a line that holds the exit status.

use std::io::{self, PipeWriter, Write};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::folder::{Folder, INPUT, STDERR, STDOUT};
use super::supervisor::{Outcome, Reply, Request};
use super::watch::{End, Watch};
use super::{Launch, lines_of};
use crate::platform::{ProcessTree, SAMPLE_EVERY};

/// A host is replaced before its own CPU time, or what runs leave in it, adds up to much.
const LIFETIME: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub(super) struct Host {
    tree: ProcessTree,
    launch: Launch,
    requests: PipeWriter,
    replies: Receiver<String>,
    born: Instant,
}

impl Host {
    fn start(folder: &Folder, request: &Request) -> io::Result<Host> {
        let ((stdin, requests), (pipe, stdout)) = (io::pipe()?, io::pipe()?);
        let mut command = folder.command(&request.launch);
        command.args([INPUT, STDOUT, STDERR]);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::null());
        Ok(Host {
            tree: ProcessTree::spawn(&mut command, request.limits)?,
            launch: request.launch.clone(),
            requests,
            replies: lines_of(pipe)?,
            born: Instant::now(),
        })
    }

    /// Runs the program in the host that is kept, or in a new one, which it keeps if it is fit.
    pub(super) fn run(
        kept: &mut Option<Host>,
        folder: &Folder,
        request: &Request,
        mut watch: Watch,
    ) -> io::Result<Reply> {
        let is_fit = |host: &Host| host.launch == request.launch && host.born.elapsed() < LIFETIME;
        let lost = Reply::NotStarted("the host has ended".to_owned());
        let host = kept.take().filter(is_fit);
        let Ok(mut host) = host.map_or_else(|| Host::start(folder, request), Ok) else {
            return Ok(lost);
        };
        if host.requests.write_all(b"\n").is_err() {
            return Ok(lost);
        }
        let end = loop {
            if let Some(end) = watch.check(&host.tree)? {
                break end;
            }
            let status = match host.replies.recv_timeout(SAMPLE_EVERY) {
                Err(RecvTimeoutError::Timeout) => continue,
                reply => reply.ok().and_then(|line| line.parse().ok()),
            };
            let Some(status) = status else {
                return Ok(lost);
            };
            *kept = Some(host);
            break End::Status(status);
        };
        Ok(Reply::Ended(Outcome {
            end,
            peak: watch.peak,
            stdin_untouched: false,
            left_processes: false,
        }))
    }
}
