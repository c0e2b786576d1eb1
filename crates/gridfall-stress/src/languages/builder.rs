//! Finds and runs the compilers on the user's machine, and keeps what they reveal.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, io};

use gridfall_harness::{Ending, Goal, Language, Limits, Message, Plan, Site, message};

use super::built::Built;
use super::names::name_of;
use super::source::Source;
use crate::error::{Error, Result};
use crate::messages::MESSAGES;
use crate::run::lane::{Lane, Observed, Task};
use crate::run::launch::Launch;
use crate::stderr::printable;

/// Far more than any solution takes to compile.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
    stack: Limits::LARGE_STACK,
};
/// Of a compiler's complaints, the first screenful.
const SHOWN_LINES: usize = 20;

/// A compiler or an interpreter.
#[derive(Debug)]
pub(super) struct Tool {
    /// The catalogue names it as `tool-ID`, and says how to get it as `get-ID-SYSTEM`.
    pub id: &'static str,
    /// The commands that it goes by, the likeliest first.
    pub names: &'static [&'static str],
    /// Arguments with which it succeeds at once, and tells about itself.
    pub test_args: &'static [&'static str],
}

/// One source on its way to being a program.
#[derive(Debug)]
pub(crate) struct Builder<'a> {
    pub(crate) source: Source,
    pub(crate) refusals: Vec<Message>,
    pub(crate) notes: Vec<Message>,
    pub(super) site: &'static Site,
    /// For a verdict only the site's own macros are defined, and Python runs on PyPy if it does
    /// there. For a search, `ONLINE_JUDGE` is defined everywhere.
    pub(crate) is_for_verdict: bool,
    /// Whether the user wants Python to run on PyPy.
    pub(super) pypy: bool,
    /// The program's limit.
    memory_mb: u64,
    lane: Lane,
    interrupted: &'a AtomicBool,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(
        source: Source,
        plan: &Plan,
        lane: Lane,
        interrupted: &'a AtomicBool,
    ) -> Builder<'a> {
        let limits = match plan.goal {
            Goal::Verdict => plan.judges_limits(),
            Goal::Search { limits, .. } => limits,
        };
        Builder {
            source,
            refusals: Vec::new(),
            notes: Vec::new(),
            site: plan.judge.site,
            is_for_verdict: matches!(plan.goal, Goal::Verdict),
            pypy: plan.pypy,
            memory_mb: limits.memory >> 20,
            lane,
            interrupted,
        }
    }

    /// Checks what holds for every language.
    pub(super) fn check(&mut self, language: Language) {
        let site = self.site.name;
        if !self.site.languages.contains(&language) {
            let language = name_of(language);
            self.refuse(message!("language-lacking", site, language));
        }
        if let Some(most) = self.site.source_kb
            && self.source.bytes > most << 10
        {
            let size = self.source.bytes.div_ceil(1 << 10);
            self.refuse(message!("source-too-long", site, size, most));
        }
        if self.source.is_cp949 {
            self.note(message!("cp949"));
        }
        if self.site_macros().is_empty() && self.source.text.contains("ONLINE_JUDGE") {
            self.note(message!("macro-not-defined", site));
        }
    }

    /// Copies the program's other files to their places beside the source.
    pub(super) fn write_companions(&mut self) -> io::Result<()> {
        for companion in &self.source.companions {
            self.write(&companion.name, &companion.text)?;
        }
        self.note_companions();
        Ok(())
    }

    pub(super) fn note_companions(&mut self) {
        let names: Vec<&str> = self
            .source
            .companions
            .iter()
            .map(|file| &*file.name)
            .collect();
        if !names.is_empty() {
            let files = printable(&names.join(", "));
            self.note(message!("several-files", site = self.site.name, files));
        }
    }

    /// The most to which a JVM or Node may let its heap grow. It is a little over the limit, so
    /// that it is the watch that finds a program to be over.
    pub(super) fn heap_mb(&self) -> u64 {
        self.memory_mb + 32
    }

    fn site_macros(&self) -> &'static [&'static str] {
        match self.source.language {
            Some(Language::Rust) => &[],
            _ => self.site.macros,
        }
    }

    /// The names to define, as macros, properties and environment variables.
    pub(crate) fn macros(&self) -> &'static [&'static str] {
        match self.site_macros() {
            [] if !self.is_for_verdict => &["ONLINE_JUDGE"],
            macros => macros,
        }
    }

    /// Adds to what the judge would refuse, once.
    pub(crate) fn refuse(&mut self, message: Message) {
        add_once(&mut self.refusals, message);
    }

    /// Refuses a source for something that the site's version of its language lacks.
    pub(super) fn refuse_newer(&mut self, version: String, complaint: &str) {
        let complaint = printable(&self.source.in_own_names(complaint));
        self.refuse(message!(
            "too-new",
            site = self.site.name,
            version,
            complaint
        ));
    }

    pub(crate) fn refuse_newer_node(&mut self, name: &str) {
        self.refuse_newer("Node 16.13.1".to_owned(), name);
    }

    /// Adds a note, once.
    pub(crate) fn note(&mut self, message: Message) {
        add_once(&mut self.notes, message);
    }

    /// Takes in that the source starts processes. It must then run fresh, since a host could not
    /// tell what a run had left behind.
    pub(super) fn starts_processes(&mut self, name: &str, built: &mut Built) {
        if !self.site.allows_system_calls {
            self.refuse(message!("system-call", site = self.site.name, name));
        }
        if built.warm.take().is_some() {
            self.note(message!("fresh-starts-processes", name));
        }
    }

    pub(crate) fn stop(&self) -> impl Fn() -> bool + Sync + use<'a> {
        let interrupted = self.interrupted;
        move || interrupted.load(Relaxed)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.lane.folder.work.join(name)
    }

    pub(super) fn write(&self, name: &str, text: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// The tool's command, and what it printed when tested. Being on the path is not enough:
    /// macOS and Windows come with stand-ins that only offer to install the real thing.
    pub(super) fn find(&mut self, tool: &Tool) -> Result<(Launch, String)> {
        for name in tool.names {
            match self.run(&Launch::new(name).args(tool.test_args)) {
                Ok(seen) if seen.run.ending == Ending::Finished => {
                    return Ok((Launch::new(name), seen.run.output + &seen.errors));
                }
                Ok(_) | Err(Error::NotStarted(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let system = Some(env::consts::OS).filter(|os| ["macos", "windows"].contains(os));
        Err(Error::MissingTool(message!(
            "missing-tool",
            tool = MESSAGES.message(format!("tool-{}", tool.id)),
            names = tool.names.join(", "),
            how = MESSAGES.message(format!("get-{}-{}", tool.id, system.unwrap_or("linux"))),
        )))
    }

    /// Runs a compiler that must succeed, and gives its standard output.
    pub(crate) fn compile(&mut self, compiler: &Launch) -> Result<String> {
        let attempt = self.attempt(compiler)?;
        attempt.map_err(|complaints| self.compile_error(&complaints))
    }

    /// Runs a compiler, and gives its standard output or else its complaints.
    pub(crate) fn attempt(&mut self, tool: &Launch) -> Result<std::result::Result<String, String>> {
        let seen = self.run(tool)?;
        match seen.run.ending {
            Ending::Finished => Ok(Ok(seen.run.output)),
            _ if seen.run.crashed() => Ok(Err(seen.errors + &seen.run.output)),
            _ => {
                let file = self.source.name.as_str();
                Err(Error::Compile(message!("compiler-stopped", file)))
            }
        }
    }

    pub(super) fn compile_error(&self, complaints: &str) -> Error {
        let lines: Vec<&str> = complaints.trim().lines().take(SHOWN_LINES).collect();
        // Compilers quote the source, which must not drive the terminal.
        let complaints = printable(&self.source.in_own_names(&lines.join("\n")));
        let file = self.source.name.as_str();
        let error = message!("does-not-compile", file, complaints);
        Error::Compile(match self.source.line_with_odd_space() {
            Some(line) => message!("odd-space", error, line),
            None => error,
        })
    }

    fn run(&mut self, launch: &Launch) -> Result<Observed> {
        let task = Task {
            fresh: launch.clone(),
            warm: None,
            input: String::new(),
            limits: LIMITS,
        };
        self.lane.fresh(&task, &self.stop())
    }
}

fn add_once(list: &mut Vec<Message>, message: Message) {
    if !list.contains(&message) {
        list.push(message);
    }
}

/// What a helper in `support/` found in a source. It prints a line for each: a kind, then text.
pub(super) fn facts<'a>(lines: &'a str, kind: &str) -> impl Iterator<Item = &'a str> {
    lines
        .lines()
        .filter_map(move |line| line.strip_prefix(kind)?.strip_prefix(' '))
}
