//! A host keeps a runtime, or an executable that has been loaded, alive between runs.
//!
//! Three variables name the files that are the program's standard streams. The host writes a line
//! with 0 when it is ready. Then for each line that it reads it runs the program once, and answers
//! with a line that holds the exit status.

use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use gridfall_harness::Limits;

use super::folder::{Folder, INPUT, STDERR, STDOUT};
use super::launch::Launch;
use super::protocol::{Reply, Request, RunEnd};
use super::watch::{End, Watch};
use crate::platform::ProcessTree;
use crate::platform::usage::SAMPLE_EVERY;

/// A host is replaced before its own CPU time, or what runs leave in it, adds up to much.
const LIFETIME: Duration = Duration::from_secs(30);
/// The time that a host may take to get ready, which is not the program's.
const STARTING: Duration = Duration::from_secs(5);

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
        let (stdin, requests) = io::pipe()?;
        let (pipe, stdout) = io::pipe()?;
        let mut command = folder.command(&request.launch)?;
        // A relative path is one that the JVM can spell, whatever the user's name.
        let streams = Path::new("..").join(folder.streams.file_name().unwrap_or_default());
        command.env("GRIDFALL_STDIN", INPUT);
        command.env("GRIDFALL_STDOUT", streams.join(STDOUT));
        command.env("GRIDFALL_STDERR", streams.join(STDERR));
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
    ) -> io::Result<Reply> {
        let is_fit = |host: &Host| host.launch == request.launch && host.born.elapsed() < LIFETIME;
        let lost = Reply::NotStarted("the host has ended".to_owned());
        let host = kept.take().filter(is_fit).or_else(|| {
            let host = Host::start(folder, request).ok()?;
            let limits = Limits {
                cpu: STARTING,
                ..request.limits
            };
            let ready = host.wait(&mut Watch::new(folder, limits, true));
            matches!(ready, Ok(Some(End::Status(0)))).then_some(host)
        });
        let Some(mut host) = host else {
            return Ok(lost);
        };
        let mut watch = Watch::new(folder, request.limits, true);
        if host.requests.write_all(b"\n").is_err() {
            return Ok(lost);
        }
        let Some(end) = host.wait(&mut watch)? else {
            return Ok(lost);
        };
        *kept = matches!(end, End::Status(_)).then_some(host);
        Ok(Reply::Ended(RunEnd {
            end,
            peak: watch.peak,
            stdin_untouched: false,
            left_processes: false,
            confined: folder.confinement.is_some(),
        }))
    }

    /// Waits for its next line, or for a limit to be passed. `None` means that it has ended.
    fn wait(&self, watch: &mut Watch) -> io::Result<Option<End>> {
        loop {
            if let Some(end) = watch.check(&self.tree)? {
                return Ok(Some(end));
            }
            match self.replies.recv_timeout(SAMPLE_EVERY) {
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Ok(line) => return Ok(line.parse().ok().map(End::Status)),
            }
        }
    }
}

/// The lines of a pipe, in a form that can be waited for with a timeout.
fn lines_of(pipe: PipeReader) -> io::Result<Receiver<String>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        let mut lines = BufReader::new(pipe).lines().map_while(io::Result::ok);
        lines.try_for_each(|line| sender.send(line))
    })?;
    Ok(receiver)
}
