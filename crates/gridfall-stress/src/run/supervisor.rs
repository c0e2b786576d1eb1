//! A small process that stands between gridfall and a program. It is there for three reasons:
//!
//! - A child's peak memory starts from its parent's, and a fork takes time by its parent's size.
//! - It outlives a gridfall that is killed or suspended, and does the same to the program.
//! - All its descendants are the program's, so none is lost or mistaken for another lane's.
//!
//! It reads a [`Request`] and writes a [`Reply`], each a line of JSON, until its input is closed.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::time::{Duration, Instant};
use std::{env, thread};

use gridfall_harness::Limits;
use serde::{Deserialize, Serialize};

use super::folder::{Folder, STDERR, STDOUT};
use super::host::Host;
use super::watch::{End, Watch};
use super::{Launch, Stop, lines_of};
use crate::error::{Error, Result};
use crate::platform::{self, ProcessTree, SAMPLE_EVERY, Usage};

const FLAG: &str = "--supervise-programs-in";
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(5);

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Request {
    pub(super) launch: Launch,
    /// Whether `launch` is that of a host.
    pub(super) warm: bool,
    pub(super) stdin: String,
    #[serde(with = "LimitsInJson")]
    pub(super) limits: Limits,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Limits")]
struct LimitsInJson {
    cpu: Duration,
    memory: u64,
    stack: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    Ended(Outcome),
    /// It did not start, or it took its host down with it.
    NotStarted(String),
    Trouble(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub(super) end: End,
    pub(super) peak: Usage,
    pub(super) stdin_untouched: bool,
    pub(super) left_processes: bool,
}

/// gridfall's end of the conversation. Dropping it stops the program.
#[derive(Debug)]
pub(super) struct Supervisor {
    process: Child,
    replies: Receiver<String>,
}

impl Supervisor {
    pub(super) fn start(folder: &Folder) -> io::Result<Supervisor> {
        let (pipe, stdout) = io::pipe()?;
        let replies = lines_of(pipe)?;
        let mut command = Command::new(env::current_exe()?);
        platform::shield_from_terminal(command.arg(FLAG).arg(&folder.0));
        (command.stdin(Stdio::piped()).stdout(stdout)).stderr(Stdio::null());
        let process = command.spawn()?;
        Ok(Supervisor { process, replies })
    }

    pub(super) fn ask(&mut self, request: &Request, stop: Stop) -> Result<Reply> {
        if let Some(requests) = &mut self.process.stdin {
            send(requests, request)?;
        }
        while !stop() {
            match self.replies.recv_timeout(SAMPLE_EVERY) {
                Err(RecvTimeoutError::Timeout) => {}
                line => {
                    let line = line.map_err(io::Error::other)?;
                    return Ok(serde_json::from_str(&line).map_err(io::Error::other)?);
                }
            }
        }
        Err(Error::Interrupted)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.process.wait();
    }
}

fn send(pipe: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(value)? + "\n").as_bytes())
}

/// Acts as a supervisor if this process was started as one, and gives the status to end with.
///
/// An executable that uses a [`Program`](crate::Program) must call this first in `main`.
pub fn supervise_if_asked() -> Option<ExitCode> {
    let mut args = env::args_os().skip(1);
    args.next().filter(|flag| flag == FLAG)?;
    let ended = supervise(&Folder(args.next()?.into()));
    Some(ended.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn supervise(folder: &Folder) -> io::Result<()> {
    platform::become_supervisor();
    let requests = lines_of(io::stdin())?;
    let abandoned = || requests.try_recv() == Err(TryRecvError::Disconnected);
    let mut host = None;
    for line in &requests {
        let request: Request = serde_json::from_str(&line)?;
        let reply = match request.warm {
            true => Host::run(&mut host, folder, &request, &abandoned),
            false => run_fresh(folder, &request, &abandoned),
        };
        let reply = reply.unwrap_or_else(|error| Reply::Trouble(error.to_string()));
        send(&mut io::stdout(), &reply)?;
    }
    Ok(())
}

fn run_fresh(folder: &Folder, request: &Request, stop: Stop) -> io::Result<Reply> {
    let mut watch = Watch::new(folder, request.limits, false, stop);
    let mut input = File::open(folder.join(&request.stdin))?;
    let mut command = folder.command(&request.launch);
    command.stdin(input.try_clone()?);
    command.stdout(folder.append_to(STDOUT)?);
    command.stderr(folder.append_to(STDERR)?);
    let mut tree = match ProcessTree::spawn(&mut command, request.limits) {
        Ok(tree) => tree,
        Err(error) => return Ok(Reply::NotStarted(error.to_string())),
    };
    let started = Instant::now();
    let (end, exited) = loop {
        if let Some((status, usage)) = tree.try_wait()? {
            break (watch.record(usage).unwrap_or_else(|| status.into()), true);
        }
        if let Some(end) = watch.check(&tree)? {
            break (end, false);
        }
        thread::sleep((started.elapsed() / 16).clamp(SHORTEST_NAP, LONGEST_NAP));
    };
    Ok(Reply::Ended(Outcome {
        end,
        peak: watch.peak,
        left_processes: tree.stop() && exited,
        // The child's standard input shares its position with ours.
        stdin_untouched: input.stream_position()? == 0,
    }))
}
