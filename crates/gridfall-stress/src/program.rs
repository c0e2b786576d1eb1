//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

use gridfall_harness::{Job, Judge, Language, Limits, Message, Run, message};
use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::languages::{Builder, Built, COMPILED, Source, Stack};
use crate::run::{Lane, Launch, Observed, Order};
use crate::{MESSAGES, traces};

/// The limits of the runs that ask about a program and do not judge it.
const ASKING: Limits = Limits {
    cpu: Duration::from_secs(3),
    memory: 1 << 30,
    stack: Limits::LARGE_STACK,
};

/// The program to test.
#[derive(Clone, Copy, Debug)]
pub enum Target<'a> {
    /// A source file.
    Source(&'a Path),
    /// A command and its arguments.
    Command(&'a OsString, &'a [OsString]),
}

/// How closely to follow the judge. Either way, what it would refuse is listed and repaired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
    /// `ONLINE_JUDGE` is defined everywhere.
    Lenient,
    /// Only the site's own macros are defined, and Python runs on PyPy if it does there.
    Strict,
}

/// The user's wishes.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether Python is to run on PyPy.
    pub pypy: bool,
    /// The memory to which a JVM or Node may let its heap grow.
    pub memory_mb: u64,
}

/// A program that is ready to run. Dropping it removes its scratch folder.
#[derive(Debug)]
pub struct Program<'a> {
    builder: Builder<'a>,
    built: Built,
    /// Whether the probe did the same with no input at all.
    never_reads: bool,
    /// Declared last, it is removed after every process has gone.
    scratch: TempDir,
}

impl<'a> Program<'a> {
    /// Builds a copy of a source. Raising `interrupted` ends this, and whatever is asked later.
    pub fn prepare(
        target: Target,
        judge: &Judge,
        strictness: Strictness,
        options: Options,
        interrupted: &'a AtomicBool,
    ) -> Result<Program<'a>> {
        let source = match target {
            Target::Source(path) => Source::read(path)?,
            Target::Command(..) => Source::default(),
        };
        let scratch = tempfile::Builder::new().prefix("gridfall-").tempdir()?;
        let lane = Lane::new(path::absolute(scratch.path().join(COMPILED))?)?;
        let mut builder = Builder::new(source, judge, strictness, options, lane, interrupted);
        let built = match target {
            Target::Source(_) => builder.build()?,
            Target::Command(program, args) => {
                Built::new(Launch::new(program).args(args).in_place(), Stack::Command)
            }
        };
        Ok(Program {
            builder,
            built,
            never_reads: false,
            scratch,
        })
    }

    /// Its language, unless it is a command.
    pub fn language(&self) -> Option<Language> {
        self.builder.source.toolchain.map(|it| it.language)
    }

    /// What the judge would refuse, and what to change.
    pub fn refusals(&self) -> &[Message] {
        &self.builder.refusals
    }

    /// What else the user should know. Runs can add to it.
    pub fn notes(&self) -> &[Message] {
        &self.builder.notes
    }

    /// Whether it runs on the same kind of runtime as on the judge.
    pub fn time_is_comparable(&self) -> bool {
        self.built.time_is_comparable
    }

    /// Whether there is a host in which it can run warm.
    pub fn can_be_warm(&self) -> bool {
        self.built.warm.is_some()
    }

    /// Runs it fresh on a tiny input, to learn what only a run shows: whether a module is missing,
    /// whether it needs files, and whether it reads at all.
    pub fn probe(&mut self, input: &str) -> Result<Run> {
        let mut lane = self.lane("probe")?;
        let stop = self.builder.stop();
        let order = self.asking(input)?;
        let first = lane.fresh(&order, &stop)?;
        if let Some(module) = traces::missing_module(&first.errors).filter(|_| first.run.crashed())
        {
            return Err(Error::NotStarted(message!("missing-module", module)));
        }
        let acts_alike = |other: &Observed| {
            (&other.run.ending, &other.run.output) == (&first.run.ending, &first.run.output)
        };
        let mut writes_file = first.wrote_file;
        if let Some(file) = lane.folder.file_read() {
            let on_judge = lane.without_files(&order, &stop)?;
            if acts_alike(&on_judge) {
                // It uses its files only where it finds them.
                writes_file = on_judge.wrote_file;
            } else {
                self.builder.refuse(message!("reads-file", file));
            }
        } else if first.run.ignored_input && first.run.ended_itself() {
            // Opening `/dev/stdin` leaves no trace.
            self.never_reads = acts_alike(&lane.fresh(&self.asking("")?, &stop)?);
        }
        if writes_file {
            self.builder.refuse(message!("writes-file"));
        }
        Ok(self.conclude(first))
    }

    /// What the address and undefined-behaviour sanitizers find on an input, and on which line.
    /// `None` also for a language or a compiler that has none.
    pub fn sanitize(&mut self, input: &str) -> Option<Message> {
        let compiler = self.built.sanitizing.clone()?;
        let name = format!("sanitized{}", env::consts::EXE_SUFFIX);
        let compiled = self.builder.attempt(&compiler.args(["-o", &name]));
        compiled.ok()?.ok()?;
        let fresh = Launch::new(self.builder.path(&name))
            .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
            .env("UBSAN_OPTIONS", "print_stacktrace=1");
        let mut order = self.asking(input).ok()?;
        order.fresh = fresh;
        let stop = self.builder.stop();
        let observed = self.lane("sanitize").ok()?.fresh(&order, &stop).ok()?;
        let (finding, line) = traces::sanitizer_finding(&observed.errors)?;
        let source = &self.builder.source;
        let code = source.text.lines().nth(line.checked_sub(1)?)?.trim();
        let place = format!("{}:{line}", source.name);
        Some(message!("sanitizer-finding", finding, place, code))
    }

    fn asking(&mut self, input: &str) -> Result<Order> {
        self.order(Job {
            number: 0,
            input: input.to_owned(),
            limits: ASKING,
            fresh: true,
        })
    }

    pub(crate) fn lane(&self, name: &str) -> Result<Lane> {
        Ok(Lane::new(path::absolute(self.scratch.path().join(name))?)?)
    }

    pub(crate) fn stop(&self) -> impl Fn() -> bool + Sync + use<'a> {
        self.builder.stop()
    }

    /// How a lane is to do a job.
    pub(crate) fn order(&mut self, job: Job) -> Result<Order> {
        let mut order = Order {
            fresh: self.built.fresh.clone(),
            warm: self.built.warm.clone().filter(|_| !job.fresh),
            input: job.input,
            limits: job.limits,
        };
        let stack = job.limits.stack;
        // The most that BOJ gives a JVM, and that macOS gives anything.
        let capped = stack.min(512 << 20);
        for launch in [&mut order.fresh].into_iter().chain(&mut order.warm) {
            match &self.built.stack {
                Stack::Command if env::var_os("JDK_JAVA_OPTIONS").is_none() => {
                    launch.set("JDK_JAVA_OPTIONS", format!("-Xss{capped}"));
                }
                Stack::Command => {}
                Stack::Interpreter => order.limits.stack = Limits::LARGE_STACK,
                Stack::Jvm => launch.args.insert(0, format!("-Xss{capped}").into()),
                Stack::Native(linker) => {
                    let (name, compiler) = linker.for_stack(capped);
                    if !fs::exists(self.builder.path(&name))? {
                        self.builder.compile(&compiler)?;
                    }
                    launch.program = self.builder.path(&name).into();
                }
            }
            launch.set("RUST_MIN_STACK", capped.to_string());
            for name in self.builder.macros() {
                launch.set(name, "true");
            }
        }
        Ok(order)
    }

    /// Takes note of what a lane saw, and gives what a hunt needs of it.
    pub(crate) fn conclude(&mut self, observed: Observed) -> Run {
        if observed.left_processes {
            self.builder.note(message!("left-processes"));
        }
        // A thread can die of an exception and leave the exit status 0.
        let is_telling = observed.run.crashed() || observed.run.output.trim().is_empty();
        let errors = if is_telling { &observed.errors } else { "" };
        Run {
            errors: traces::telling_lines(&self.builder.source.in_own_names(errors)),
            ignored_input: observed.run.ignored_input && self.never_reads,
            ..observed.run
        }
    }
}
