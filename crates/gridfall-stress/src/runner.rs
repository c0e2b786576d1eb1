//! Runs the program on an input: warm where it can, fresh where it must.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::build::Program;
use crate::error::Result;
use crate::run::{Folder, Host, INPUT_FILE, Limits, Run, run_fresh};
use crate::tally::Tally;

/// How often a host may be lost, or be contradicted by a fresh run, before it is given up.
const HOST_STRIKES: usize = 3;

/// The program under test. All runners share it.
#[derive(Debug)]
pub(crate) struct Subject<'a> {
    pub(crate) program: Program,
    /// The limits that give a verdict.
    pub(crate) limits: Limits,
    pub(crate) interrupted: &'a AtomicBool,
    /// When runs in progress are to be abandoned.
    pub(crate) recall: Mutex<Option<Instant>>,
    pub(crate) tally: Mutex<Tally>,
    host_strikes: AtomicUsize,
    notes: Mutex<Vec<String>>,
}

impl<'a> Subject<'a> {
    pub(crate) fn new(program: Program, limits: Limits, interrupted: &'a AtomicBool) -> Self {
        Subject {
            notes: Mutex::new(program.notes.clone()),
            program,
            limits,
            interrupted,
            recall: Mutex::default(),
            tally: Mutex::default(),
            host_strikes: AtomicUsize::default(),
        }
    }

    /// Adds a note to the report, once.
    pub(crate) fn note(&self, note: impl Into<String>) {
        let (mut notes, note) = (locked(&self.notes), note.into());
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub(crate) fn notes(&self) -> Vec<String> {
        locked(&self.notes).clone()
    }

    fn is_stopped(&self) -> bool {
        self.interrupted.load(Relaxed) || locked(&self.recall).is_some_and(|at| at < Instant::now())
    }

    pub(crate) fn distrust_host(&self) {
        self.host_strikes.fetch_add(1, Relaxed);
    }

    pub(crate) fn give_up_host(&self) {
        self.host_strikes.store(HOST_STRIKES, Relaxed);
    }
}

/// One core's share of the work.
#[derive(Debug)]
pub(crate) struct Runner<'a> {
    pub(crate) subject: &'a Subject<'a>,
    folder: Folder,
    host: Option<Host>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(subject: &'a Subject<'a>, path: PathBuf) -> Result<Runner<'a>> {
        let folder = Folder::create(path)?;
        if let Some(script) = &subject.program.script {
            fs::copy(script, folder.join(script.file_name().unwrap_or_default()))?;
        }
        Ok(Runner {
            subject,
            folder,
            host: None,
        })
    }

    /// The quickest run on offer. It can raise a suspicion, but not prove one.
    pub(crate) fn screen(&mut self, input: &str, cpu: Duration) -> Result<Run> {
        let subject = self.subject;
        let trusted = subject.host_strikes.load(Relaxed) < HOST_STRIKES;
        let host = self.host.take().filter(|_| trusted);
        let Some(launch) = subject.program.warm.as_ref().filter(|_| trusted) else {
            return self.fresh(input, cpu);
        };
        self.folder.prepare(input)?;
        let stop = || subject.is_stopped();
        let host = host.map_or_else(|| Host::start(launch, &self.folder, subject.limits), Ok);
        if let Ok(mut host) = host
            && let Some(run) = host.run(&self.folder, self.limits(cpu), &stop)?
        {
            self.host = (!host.is_spent()).then_some(host);
            return Ok(run);
        }
        subject.distrust_host();
        self.fresh(input, cpu)
    }

    pub(crate) fn fresh(&mut self, input: &str, cpu: Duration) -> Result<Run> {
        self.folder.prepare(input)?;
        self.start(File::open(self.folder.join(INPUT_FILE))?, cpu)
    }

    /// A fresh run as on a judge, where the file that the source opens is not there.
    pub(crate) fn without_file(&mut self, input: &str, cpu: Duration) -> Result<Run> {
        let elsewhere = self.folder.join("gridfall-stdin.txt");
        self.folder.prepare(input)?;
        fs::rename(self.folder.join(INPUT_FILE), &elsewhere)?;
        self.start(File::open(elsewhere)?, cpu)
    }

    fn start(&self, input: File, cpu: Duration) -> Result<Run> {
        let (launch, stop) = (&self.subject.program.fresh, || self.subject.is_stopped());
        let run = run_fresh(launch, &self.folder, input, self.limits(cpu), &stop)?;
        if run.left_processes {
            (self.subject).note("The program left child processes running. They were stopped.");
        }
        Ok(run)
    }

    fn limits(&self, cpu: Duration) -> Limits {
        Limits {
            cpu,
            ..self.subject.limits
        }
    }
}

/// A panic elsewhere is on its way to ending the command, and need not be repeated here.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
