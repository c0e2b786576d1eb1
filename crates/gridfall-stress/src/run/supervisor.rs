//! A small process that stands between gridfall and a program. It is there for four reasons:
//!
//! - A child's peak memory starts from its parent's, and a fork takes time by its parent's size.
//! - It outlives a gridfall that is killed or suspended, and does the same to the program.
//! - All its descendants are the program's, so none is lost or mistaken for another lane's.
//! - It sets up the confinement once, which cannot be undone, for all the runs of its lane.
//!
//! It reads a [`Request`] and writes a [`Reply`], again and again, until its input is closed.
//! During a long run it writes empty lines. Each lets gridfall look up from its reading, and one
//! that cannot be written tells the supervisor that gridfall has gone, or wants the run stopped.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::process::{Child, Command, ExitCode, Stdio};

use super::folder::{Folder, open_stream};
use super::host::Host;
use super::launch::Stop;
use super::protocol::{Reply, Request, RunEnd, send};
use super::watch::Watch;
use crate::error::{Error, Result};
use crate::platform::confinement::Confinement;
use crate::platform::{self, ProcessTree};

const FLAG: &str = "--supervise-programs-in";
/// With this in the environment, all is as on a system that has no confinement.
const UNCONFINED: &str = "GRIDFALL_UNCONFINED";

/// gridfall's end of the conversation. Dropping it stops the program.
#[derive(Debug)]
pub(super) struct Supervisor {
    process: Child,
}

impl Supervisor {
    pub(super) fn start(folder: &Folder) -> io::Result<Supervisor> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(FLAG).arg(&folder.work);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // No other folder can be written to, and what a killed compiler leaves goes with this one.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &folder.work)));
        if folder.is_compilers() {
            // A compiler's complaints are read for what to repair, and its cache is out of reach.
            command.env("LANGUAGE", "en").env("CCACHE_DISABLE", "1");
        }
        platform::shield_from_terminal(&mut command);
        let process = command.spawn()?;
        Ok(Supervisor { process })
    }

    pub(super) fn ask(&mut self, request: &Request, stop: Stop) -> Result<Reply> {
        if let Some(requests) = &mut self.process.stdin {
            send(requests, request)?;
        }
        let replies = self.process.stdout.as_mut().expect("its output is piped");
        for line in BufReader::new(replies).lines() {
            let line = line?;
            if stop() {
                return Err(Error::Interrupted);
            }
            if !line.is_empty() {
                return Ok(serde_json::from_str(&line).map_err(io::Error::other)?);
            }
        }
        Err(io::Error::from(io::ErrorKind::BrokenPipe).into())
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.process.stdout = None;
        // This closes its input first.
        let _ = self.process.wait();
    }
}

/// Acts as a supervisor if this process was started as one, and gives the status to end with.
///
/// An executable that uses a [`Program`](crate::Program) must call this first in `main`.
pub fn supervise_if_asked() -> Option<ExitCode> {
    let mut args = env::args_os().skip(1);
    args.next().filter(|flag| flag == FLAG)?;
    let ended = supervise(Folder::new(args.next()?.into()));
    Some(ended.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

fn supervise(mut folder: Folder) -> io::Result<()> {
    platform::become_supervisor();
    if env::var_os(UNCONFINED).is_none_or(|value| value != "1") {
        folder.confinement = Confinement::new(&folder.work, &folder.streams, folder.is_compilers());
    }
    let mut host = None;
    for line in io::stdin().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let reply = if request.warm {
            Host::run(&mut host, &folder, &request)
        } else {
            run_fresh(&folder, &request)
        };
        let reply = reply.unwrap_or_else(|error| Reply::Trouble(error.to_string()));
        send(&mut io::stdout(), &reply)?;
    }
    Ok(())
}

fn run_fresh(folder: &Folder, request: &Request) -> io::Result<Reply> {
    let mut watch = Watch::new(folder, request.limits, false);
    let mut input = File::open(folder.work.join(&request.stdin))?;
    let mut command = folder.command(&request.launch)?;
    command.stdin(input.try_clone()?);
    command.stdout(open_stream(&folder.stdout())?);
    command.stderr(open_stream(&folder.stderr())?);
    let mut tree = match ProcessTree::spawn(&mut command, request.limits) {
        Ok(tree) => tree,
        Err(error) => return Ok(Reply::NotStarted(error.to_string())),
    };
    let (end, exited) = loop {
        tree.wait_a_while();
        if let Some((status, usage)) = tree.try_wait()? {
            break (watch.record(usage).unwrap_or_else(|| status.into()), true);
        }
        if let Some(end) = watch.check(&tree)? {
            break (end, false);
        }
    };
    Ok(Reply::Ended(RunEnd {
        end,
        peak: watch.peak,
        left_processes: tree.stop() && exited,
        // The child's standard input shares its position with ours.
        stdin_untouched: input.stream_position()? == 0,
        confined: folder.confinement.is_some(),
    }))
}
