//! A program that is ready to run.

use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs, mem};

use gridfall_harness::{Job, Limits, Message, Plan, Run, message};
use tempfile::TempDir;

use crate::error::{Error, Result};
use crate::languages::builder::Builder;
use crate::languages::built::{Built, Stack};
use crate::languages::source::Source;
use crate::languages::{self, command};
use crate::messages::MESSAGES;
use crate::run::folder::COMPILED;
use crate::run::lane::{ALLOW_EXTRAS, Lane, Observed, Task};
use crate::run::launch::Launch;
use crate::stderr::{self, Extra};
use crate::target::Target;

/// The most stack that BOJ gives a JVM, and that macOS gives anything.
const LARGEST_STACK: u64 = 512 << 20;
/// The limits of the runs that ask about a program and do not judge it.
const PROBE_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(3),
    memory: 1 << 30,
    stack: Limits::LARGE_STACK,
};

/// A program that is ready to run. Dropping it removes its scratch folder.
#[derive(Debug)]
pub struct Program<'a> {
    pub(crate) builder: Builder<'a>,
    pub(crate) built: Built,
    /// A command as it was given, until the probe has chosen where it runs.
    in_place: Option<Launch>,
    /// Whether it has been seen to need something that the judge lacks.
    needs_extras: bool,
    /// Whether a thread's exception has been told. One is enough.
    thread_crashed: bool,
    /// Whether the probe did the same with no input at all.
    never_reads: bool,
    /// Declared last, it is removed after every process has gone.
    scratch: TempDir,
}

impl<'a> Program<'a> {
    /// Builds a copy of a source. Raising `interrupted` ends this, and whatever is asked later.
    pub fn prepare(
        target: Target,
        plan: &Plan,
        interrupted: &'a AtomicBool,
    ) -> Result<Program<'a>> {
        let source = match target {
            Target::Source(path) => Source::read(path)?,
            Target::Command(..) => Source::default(),
        };
        let scratch = tempfile::Builder::new().prefix("gridfall-").tempdir()?;
        let lane = Lane::new(&scratch.path().join(COMPILED))?;
        let mut builder = Builder::new(source, plan, lane, interrupted);
        let mut in_place = None;
        let built = match target {
            Target::Source(_) => languages::build(&mut builder)?,
            Target::Command(program, args) => {
                in_place = Some(Launch::new(program).args(args).in_place());
                command::build(program, args)?
            }
        };
        Ok(Program {
            builder,
            built,
            in_place,
            needs_extras: false,
            thread_crashed: false,
            never_reads: false,
            scratch,
        })
    }

    /// Runs it fresh on a tiny input, to learn what only a run shows: whether a module is missing,
    /// whether it needs files, and whether it reads at all.
    pub fn probe(&mut self, input: &str) -> Result<()> {
        let mut lane = self.lane("probe")?;
        let stop = self.builder.stop();
        let mut first = lane.run(self.probe_task(input)?, &stop)?;
        if !first.confined {
            self.builder.note(message!("unconfined"));
        } else if let Some(in_place) = self.in_place.take() {
            // A command belongs in the current folder, where it cannot write. One that fails there
            // and not in a scratch folder, as by keeping a log, stays in the scratch folder.
            let in_scratch = mem::replace(&mut self.built.fresh, in_place);
            let there = lane.fresh(&self.probe_task(input)?, &stop)?;
            if first.answered() && !there.answered() {
                self.built.fresh = in_scratch;
                self.builder.note(message!("command-moved"));
            } else {
                first = there;
            }
        }
        if first.run.crashed()
            && let Some(Extra::Module(module)) = stderr::missing_extra(&first.errors)
        {
            return Err(Error::NotStarted(message!("missing-module", module)));
        }
        self.take_note(&first);
        let mut writes_file = first.wrote_file;
        if let Some(file) = lane.folder.file_read() {
            let on_judge = lane.without_files(&self.probe_task(input)?, &stop)?;
            if on_judge.acts_like(&first) {
                // It uses its files only where it finds them.
                writes_file = on_judge.wrote_file;
            } else {
                self.builder.refuse(message!("reads-file", file));
            }
        } else if first.run.ignored_input && first.run.ended_itself() {
            // Opening `/dev/stdin` leaves no trace.
            self.never_reads = lane.fresh(&self.probe_task("")?, &stop)?.acts_like(&first);
        }
        if writes_file {
            self.builder.refuse(message!("writes-file"));
        }
        Ok(())
    }

    /// What the address and undefined-behaviour sanitizers find on an input, and on which line.
    /// `None` also for a language or a compiler that has none.
    pub(crate) fn sanitize(&mut self, input: &str) -> Option<Message> {
        let compiler = self.built.sanitizing.clone()?;
        let name = format!("sanitized{}", env::consts::EXE_SUFFIX);
        let compiled = self.builder.attempt(&compiler.args(["-o", &name]));
        compiled.ok()?.ok()?;
        let fresh = Launch::new(self.builder.path(&name))
            .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
            .env("UBSAN_OPTIONS", "print_stacktrace=1");
        let mut task = self.probe_task(input).ok()?;
        task.fresh = fresh;
        let stop = self.builder.stop();
        let observed = self.lane("sanitize").ok()?.fresh(&task, &stop).ok()?;
        let (finding, line) = stderr::sanitizer_finding(&observed.errors)?;
        let source = &self.builder.source;
        let code = source.text.lines().nth(line.checked_sub(1)?)?.trim();
        let place = format!("{}:{line}", source.name);
        Some(message!("sanitizer-finding", finding, place, code))
    }

    /// A fresh run that asks about the program, and does not judge it.
    fn probe_task(&mut self, input: &str) -> Result<Task> {
        self.task(Job {
            number: 0,
            input: input.to_owned(),
            limits: PROBE_LIMITS,
            fresh: true,
        })
    }

    pub(crate) fn lane(&self, name: &str) -> Result<Lane> {
        Ok(Lane::new(&self.scratch.path().join(name))?)
    }

    /// How a lane is to do a job.
    pub(crate) fn task(&mut self, job: Job) -> Result<Task> {
        let mut task = Task {
            fresh: self.built.fresh.clone(),
            warm: self.built.warm.clone().filter(|_| !job.fresh),
            input: job.input,
            limits: job.limits,
        };
        let stack = job.limits.stack.min(LARGEST_STACK);

        for launch in [&mut task.fresh].into_iter().chain(&mut task.warm) {
            match &self.built.stack {
                Stack::Command if env::var_os("JDK_JAVA_OPTIONS").is_none() => {
                    launch.set("JDK_JAVA_OPTIONS", format!("-Xss{stack}"));
                }
                Stack::Command => {}
                Stack::Interpreter => task.limits.stack = Limits::LARGE_STACK,
                Stack::Jvm => launch.args.insert(0, format!("-Xss{stack}").into()),
                Stack::Native(linker) => {
                    let (name, compiler) = linker.for_stack(stack);
                    if !fs::exists(self.builder.path(&name))? {
                        self.builder.compile(&compiler)?;
                    }
                    launch.program = self.builder.path(&name).into();
                }
            }
            launch.set("RUST_MIN_STACK", stack.to_string());
            for name in self.builder.macros() {
                launch.set(name, "true");
            }
            if self.needs_extras {
                launch.set(ALLOW_EXTRAS, "1");
            }
        }
        Ok(task)
    }

    /// Takes note of what a lane saw, and gives what a hunt needs of it.
    pub(crate) fn conclude(&mut self, observed: Observed) -> Run {
        self.take_note(&observed);
        let mut run = observed.run;
        run.ignored_input &= self.never_reads;
        // A thread can die of an exception and leave the exit status 0.
        if !observed.errors.is_empty() && (run.crashed() || run.output.trim().is_empty()) {
            run.errors = stderr::key_lines(&self.builder.source.in_own_names(&observed.errors));
        }
        run
    }

    /// Adds to the notes and the refusals what a run has shown.
    fn take_note(&mut self, observed: &Observed) {
        let is_command = self.builder.source.language.is_none();
        let builder = &mut self.builder;
        if observed.left_processes {
            builder.note(message!("left-processes"));
        }
        self.needs_extras |= observed.needed.is_some();
        match &observed.needed {
            Some(Extra::Module(module)) => {
                builder.refuse(message!("third-party", module = module.as_str()))
            }
            Some(Extra::NewerName(name)) => builder.refuse_newer_node(name),
            None => {}
        }
        if observed.answered() {
            // The report shows standard error only if nothing was printed.
            if !self.thread_crashed && observed.errors.contains("Exception in thread") {
                self.thread_crashed = true;
                let errors = builder.source.in_own_names(&observed.errors);
                let trace = stderr::printable(&stderr::key_lines(&errors).join("\n"));
                builder.note(message!("thread-crashed", trace));
            }
        } else if observed.confined && stderr::shows_denial(&observed.errors) {
            builder.note(message!("denied"));
        } else if observed.confined && is_command && observed.run.ended_itself() {
            // A command has no hooks, and one in C fails without a word.
            builder.note(message!("perhaps-denied"));
        }
    }
}
