//! One test of one program, from the scratch folder to the report.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{self, Path};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{mem, thread};

use gridfall_harness::Judge;
use gridfall_model::{bricks, mineral};

use crate::build::{Program, Workshop};
use crate::error::Result;
use crate::examine::{Patience, Trial};
use crate::explain::explain;
use crate::hunt::{Hunt, Schedule};
use crate::prove::Prover;
use crate::puzzle::Puzzle;
use crate::report::{Failure, Report};
use crate::run::{Folder, Limits};
use crate::runner::{Runner, Subject, locked};
use crate::saved;

/// The program to test.
#[derive(Clone, Copy, Debug)]
pub enum Target<'a> {
    /// A source file in C, C++, Java, Python or Rust.
    Source(&'a Path),
    /// A command and its arguments.
    Command(&'a OsString, &'a [OsString]),
}

/// How to test it.
#[derive(Debug)]
pub struct Settings<'a> {
    /// The judge whose inputs it must handle.
    pub judge: Judge,
    /// How long to go on starting new inputs.
    pub budget: Duration,
    /// The seed of the generated inputs.
    pub seed: u32,
    /// The CPU time for one cave or wall, if not the language's own.
    pub time_limit: Option<Duration>,
    /// The resident memory for one cave or wall.
    pub memory_mb: u64,
    /// A folder of inputs to try first.
    pub cases: Option<&'a Path>,
    /// Raising this ends the test, with every process and the scratch folder.
    pub interrupted: &'a AtomicBool,
}

/// What a test is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// Compiling.
    Building,
    /// Trying inputs.
    Hunting {
        /// The caves or walls tried so far.
        cases: usize,
        /// How much of the budget has gone.
        spent: Duration,
    },
    /// Repeating a failure in a fresh process.
    Confirming,
    /// Making a failure smaller.
    Shrinking,
    /// Looking for the cause.
    Explaining,
}

/// Builds a program and hunts for an input on which it fails.
pub fn test(
    target: Target,
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report> {
    match settings.judge {
        Judge::Mineral | Judge::Mineral2 => test_on::<mineral::Game>(target, settings, progress),
        Judge::Bricks => test_on::<bricks::Game>(target, settings, progress),
    }
}

fn test_on<P: Puzzle>(
    target: Target,
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report> {
    let Settings { judge, seed, .. } = *settings;
    let saved = settings.cases.map(|folder| saved::load::<P>(folder, judge));
    let (saved, skipped) = saved.transpose()?.unwrap_or_default();

    // Declared before the runners, it is removed after their processes have gone.
    let scratch = tempfile::Builder::new().prefix("gridfall-").tempdir()?;
    let folder = |name: String| path::absolute(scratch.path().join(name));
    progress(Progress::Building);
    let subject = prepare(target, settings, Folder::create(folder("build".into())?)?)?;
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let runners = (0..cores).map(|core| Runner::new(&subject, folder(format!("run-{core}"))?));
    let mut runners = runners.collect::<Result<Vec<_>>>()?;

    let mut hunt = Hunt {
        schedule: Mutex::new(Schedule::new(judge, seed, saved)),
        patience: Patience::new(subject.limits.cpu),
        started: Instant::now(),
        budget: settings.budget,
        progress,
    };
    let failure = find_failure(&mut hunt, &mut runners, judge)?;
    let tally = mem::take(&mut *locked(&subject.tally));
    let mut notes = subject.notes();
    notes.extend(skipped);
    if failure.is_none() {
        notes.extend(tally.over_judge(judge, subject.program.language));
    }
    Ok(Report {
        judge,
        seed,
        shapes: tally.shapes,
        notes,
        failure,
    })
}

fn prepare<'a>(target: Target, settings: &Settings<'a>, folder: Folder) -> Result<Subject<'a>> {
    let workshop = Workshop {
        folder,
        judge: settings.judge,
        memory_mb: settings.memory_mb,
        stop: settings.interrupted,
    };
    let program = match target {
        Target::Source(path) => workshop.build(path)?,
        Target::Command(program, args) => Program::command(program, args),
    };
    let limits = Limits {
        cpu: settings.time_limit.unwrap_or(program.default_time_limit()),
        memory: settings.memory_mb << 20,
    };
    Ok(Subject::new(program, limits, settings.interrupted))
}

fn find_failure<P: Puzzle>(
    hunt: &mut Hunt<P>,
    runners: &mut [Runner],
    judge: Judge,
) -> Result<Option<Failure>> {
    let probe = probe::<P>(&mut runners[0], &mut hunt.patience, judge)?;
    // What the user saved comes before what the probe found.
    let mut suspects = Vec::new();
    if !locked(&hunt.schedule).has_saved() {
        hunt.count(runners[0].subject, &["known"]);
        suspects.extend(probe.failed().then_some(probe));
    }
    loop {
        for suspect in suspects {
            let mut prover = Prover {
                runner: &mut runners[0],
                patience: &mut hunt.patience,
                judge,
                progress: hunt.progress,
            };
            if let Some(proof) = prover.prove(suspect)?
                && let Some(verdict) = proof.verdict
            {
                (hunt.progress)(Progress::Explaining);
                return explain(&proof, verdict, judge, &mut runners[0], &hunt.patience).map(Some);
            }
        }
        suspects = hunt.next_suspects(runners)?;
        if suspects.is_empty() {
            return Ok(None);
        }
    }
}

/// A first, fresh run on a tiny input: what does starting cost, and does it need its file?
fn probe<P: Puzzle>(
    runner: &mut Runner,
    patience: &mut Patience,
    judge: Judge,
) -> Result<Trial<P>> {
    let file = &P::known_cases(judge)[..1];
    let trial = Trial::fresh(runner, file, patience.with(file))?;
    if !trial.timed_out() {
        patience.startup = trial.run.cpu;
    }
    locked(&runner.subject.tally).allow_for_startup(patience.startup);
    let mut writes_file = trial.run.wrote_file;
    if let Some(name) = &runner.subject.program.input_file {
        let on_judge = runner.without_file(&P::input(file), patience.with(file))?;
        if (&on_judge.ending, &on_judge.output) == (&trial.run.ending, &trial.run.output) {
            // It uses its files only where it finds them.
            writes_file = on_judge.wrote_file;
        } else {
            runner.subject.note(format!(
                "The program reads the file {name}, which the judge does not have, so it would be \
                 rejected. It was given each input there. Read standard input when you submit."
            ));
        }
    }
    if writes_file {
        (runner.subject)
            .note("The program writes its answer to a file, which the judge would reject.");
    }
    Ok(trial)
}
