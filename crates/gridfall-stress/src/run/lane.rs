use std::path::PathBuf;
use std::{fs, io};

use gridfall_harness::{Ending, MAX_OUTPUT, Run, message};

use super::folder::{Folder, INPUT, OUTPUT, STDOUT};
use super::supervisor::{Outcome, Reply, Request, Supervisor};
use super::watch::{End, MAX_PROCESSES};
use super::{Launch, Observed, Order, Stop};
use crate::MESSAGES;
use crate::error::{Error, Result};

/// How many hosts a program may take down with it before it is only run fresh.
const MOST_LOST_HOSTS: usize = 3;
/// How much is kept of the output of a run that had to be stopped.
const KEPT_FLOOD: u64 = 4 << 10;

/// A place for one run at a time. Dropping it stops its processes.
#[derive(Debug)]
pub(crate) struct Lane {
    pub(crate) folder: Folder,
    /// One for fresh runs and one for warm ones, each started at need.
    supervisors: [Option<Supervisor>; 2],
    lost_hosts: usize,
}

impl Lane {
    pub(crate) fn new(path: PathBuf) -> io::Result<Lane> {
        fs::create_dir_all(&path)?;
        Ok(Lane {
            folder: Folder(path),
            supervisors: [None, None],
            lost_hosts: 0,
        })
    }

    /// The quickest run that the order allows.
    pub(crate) fn run(&mut self, order: &Order, stop: Stop) -> Result<Observed> {
        if let Some(host) = &order.warm
            && self.lost_hosts < MOST_LOST_HOSTS
        {
            match self.ask(order, Some(host), INPUT, stop) {
                Err(Error::NotStarted(_)) => self.lost_hosts += 1,
                result => return result,
            }
        }
        self.fresh(order, stop)
    }

    pub(crate) fn fresh(&mut self, order: &Order, stop: Stop) -> Result<Observed> {
        self.ask(order, None, INPUT, stop)
    }

    /// A fresh run as on a judge, where the files that the program reads are not there.
    pub(crate) fn without_files(&mut self, order: &Order, stop: Stop) -> Result<Observed> {
        self.ask(order, None, "gridfall-stdin.txt", stop)
    }

    fn ask(
        &mut self,
        order: &Order,
        host: Option<&Launch>,
        stdin: &str,
        stop: Stop,
    ) -> Result<Observed> {
        self.folder.prepare(stdin, &order.input)?;
        let request = Request {
            launch: host.unwrap_or(&order.fresh).clone(),
            warm: host.is_some(),
            stdin: stdin.to_owned(),
            limits: order.limits,
        };
        let slot = &mut self.supervisors[usize::from(request.warm)];
        let mut supervisor = (slot.take()).map_or_else(|| Supervisor::start(&self.folder), Ok)?;
        let reply = supervisor.ask(&request, stop)?;
        *slot = Some(supervisor);
        match reply {
            Reply::Ended(outcome) => Ok(self.collect(outcome, request.warm)?),
            Reply::NotStarted(reason) => {
                let command = request.launch.program.display().to_string();
                Err(Error::NotStarted(message!("not-started", command, reason)))
            }
            Reply::Trouble(reason) => Err(io::Error::other(reason).into()),
        }
    }

    /// Reads what a run that has ended wrote.
    fn collect(&self, outcome: Outcome, warm: bool) -> io::Result<Observed> {
        let folder = &self.folder;
        let errors = folder.errors()?;
        let heap_is_full = [
            "OutOfMemoryError: Java heap",
            "JavaScript heap out of memory",
        ];
        let heap_is_full = heap_is_full.iter().any(|words| errors.contains(words));
        let ending = match outcome.end {
            _ if folder.is_flooded() => Ending::TooMuchOutput,
            End::Status(0) => Ending::Finished,
            End::Status(_) | End::Signal(_) if heap_is_full => Ending::OutOfMemory,
            End::Status(status) => Ending::Status(status),
            End::Signal(name) if cfg!(windows) => Ending::Crashed(message!("exception", name)),
            End::Signal(name) => Ending::Crashed(message!("signal", name)),
            End::OutOfTime => Ending::OutOfTime,
            End::Stalled => Ending::Stalled,
            End::OutOfMemory => Ending::OutOfMemory,
            End::TooMuchOutput => Ending::TooMuchOutput,
            End::TooManyProcesses => Ending::TooManyProcesses(MAX_PROCESSES),
        };
        let mut run = Run {
            ending,
            cpu: outcome.peak.cpu,
            // Much of a warm process's is the host's.
            memory: if warm { 0 } else { outcome.peak.memory },
            warm,
            ignored_input: outcome.stdin_untouched,
            ..Run::default()
        };
        let wrote_file = folder.size(STDOUT) == 0 && folder.size(OUTPUT) > 0;
        let kept = if run.ended_itself() {
            MAX_OUTPUT
        } else {
            KEPT_FLOOD
        };
        run.output = folder.read(if wrote_file { OUTPUT } else { STDOUT }, 0, kept)?;
        Ok(Observed {
            run,
            errors,
            wrote_file,
            left_processes: outcome.left_processes,
        })
    }
}
