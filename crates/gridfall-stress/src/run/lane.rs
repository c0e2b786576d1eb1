//! Does one run at a time in a folder of its own, and reads what the run left there.

use std::path::{self, Path};
use std::{fs, io};

use gridfall_harness::{Ending, Limits, MAX_OUTPUT, Run, message};

use super::folder::{Folder, INPUT, read, size};
use super::launch::{Launch, Stop};
use super::protocol::{Reply, Request, RunEnd};
use super::supervisor::Supervisor;
use super::watch::{End, MAX_PROCESSES};
use crate::error::{Error, Result};
use crate::messages::MESSAGES;
use crate::stderr::{self, Extra};

/// With this in the environment, the hooks let a program use what the judge lacks.
pub(crate) const ALLOW_EXTRAS: &str = "GRIDFALL_EXTRAS";
/// How many hosts a program may take down with it before it is only run fresh.
const MOST_LOST_HOSTS: usize = 3;
/// How much is kept of the output of a run that had to be stopped: as much as a report shows.
const KEPT_FLOOD: u64 = 4 << 10;

/// One run for a lane to do.
#[derive(Debug)]
pub(crate) struct Task {
    pub(crate) fresh: Launch,
    /// The host to try first.
    pub(crate) warm: Option<Launch>,
    pub(crate) input: String,
    pub(crate) limits: Limits,
}

/// All that a lane saw of a run.
#[derive(Debug)]
pub(crate) struct Observed {
    /// It has no `errors` yet.
    pub(crate) run: Run,
    /// The end of its standard error.
    pub(crate) errors: String,
    /// Whether its output comes from a file that it wrote in place of standard output.
    pub(crate) wrote_file: bool,
    pub(crate) left_processes: bool,
    pub(crate) confined: bool,
    /// What it could not run without, though the judge lacks it.
    pub(crate) needed: Option<Extra>,
}

impl Observed {
    /// Whether it ended well and printed something.
    pub(crate) fn answered(&self) -> bool {
        self.run.ending == Ending::Finished && !self.run.output.trim().is_empty()
    }

    pub(crate) fn acts_like(&self, other: &Observed) -> bool {
        self.run.ending == other.run.ending && self.run.output == other.run.output
    }
}

/// A place for one run at a time. Dropping it stops its processes.
#[derive(Debug)]
pub(crate) struct Lane {
    pub(crate) folder: Folder,
    /// One for fresh runs and one for warm ones, each started at need.
    supervisors: [Option<Supervisor>; 2],
    lost_hosts: usize,
}

impl Lane {
    pub(crate) fn new(path: &Path) -> io::Result<Lane> {
        let folder = Folder::new(path::absolute(path)?);
        fs::create_dir_all(&folder.work)?;
        fs::create_dir_all(&folder.streams)?;
        Ok(Lane {
            folder,
            supervisors: [None, None],
            lost_hosts: 0,
        })
    }

    /// Does a task as the judge would. If the program fails for want of something that this
    /// machine has, it is run again with that, so that it can still be tested.
    pub(crate) fn run(&mut self, mut task: Task, stop: Stop) -> Result<Observed> {
        let observed = self.quickest(&task, stop)?;
        if observed.answered() {
            return Ok(observed);
        }
        let Some(missing) = stderr::missing_extra(&observed.errors) else {
            return Ok(observed);
        };
        task.fresh.set(ALLOW_EXTRAS, "1");
        let mut again = self.fresh(&task, stop)?;
        if stderr::missing_extra(&again.errors).as_ref() != Some(&missing) {
            again.needed = Some(missing);
        }
        Ok(again)
    }

    /// A warm run where that works, and otherwise a fresh one.
    fn quickest(&mut self, task: &Task, stop: Stop) -> Result<Observed> {
        if let Some(host) = &task.warm
            && self.lost_hosts < MOST_LOST_HOSTS
        {
            match self.ask(task, Some(host), INPUT, stop) {
                Err(Error::NotStarted(_)) => self.lost_hosts += 1,
                result => return result,
            }
        }
        self.fresh(task, stop)
    }

    pub(crate) fn fresh(&mut self, task: &Task, stop: Stop) -> Result<Observed> {
        self.ask(task, None, INPUT, stop)
    }

    /// A fresh run as on a judge, where the files that the program reads are not there.
    pub(crate) fn without_files(&mut self, task: &Task, stop: Stop) -> Result<Observed> {
        self.ask(task, None, "gridfall-stdin.txt", stop)
    }

    /// Has a supervisor do a task: in the `host` if there is one, and with its input in the file
    /// `stdin`.
    fn ask(
        &mut self,
        task: &Task,
        host: Option<&Launch>,
        stdin: &str,
        stop: Stop,
    ) -> Result<Observed> {
        self.folder.prepare(stdin, &task.input)?;
        let request = Request {
            launch: host.unwrap_or(&task.fresh).clone(),
            warm: host.is_some(),
            stdin: stdin.to_owned(),
            limits: task.limits,
        };
        let slot = &mut self.supervisors[usize::from(request.warm)];
        let mut supervisor = match slot.take() {
            Some(supervisor) => supervisor,
            None => Supervisor::start(&self.folder)?,
        };
        let reply = supervisor.ask(&request, stop)?;
        *slot = Some(supervisor);
        let reason = match reply {
            Reply::Ended(outcome) => {
                let observed = self.collect(outcome, request.warm)?;
                // On macOS it is the sandbox's launcher that fails to start the program.
                match observed.errors.strip_prefix("sandbox-exec: ") {
                    Some(reason) => reason.to_owned(),
                    None => return Ok(observed),
                }
            }
            Reply::NotStarted(reason) => reason,
            Reply::Trouble(reason) => return Err(io::Error::other(reason).into()),
        };
        let command = request.launch.program.display().to_string();
        Err(Error::NotStarted(message!("not-started", command, reason)))
    }

    /// Reads what a run that has ended wrote.
    fn collect(&self, outcome: RunEnd, warm: bool) -> io::Result<Observed> {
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
        let wrote_file = size(&folder.stdout()) == 0 && size(&folder.output_file()) > 0;
        let kept = if run.ended_itself() {
            MAX_OUTPUT
        } else {
            KEPT_FLOOD
        };
        let file = if wrote_file {
            folder.output_file()
        } else {
            folder.stdout()
        };
        // A judge decodes nothing, so a byte-order mark or UTF-16 must stay in sight.
        run.output = String::from_utf8_lossy(&read(&file, 0, kept)?).into_owned();
        Ok(Observed {
            run,
            errors,
            wrote_file,
            left_processes: outcome.left_processes,
            confined: outcome.confined,
            needed: None,
        })
    }
}
