//! Finds and runs the compilers on the user's machine, and keeps what they reveal.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, io};

use gridfall_harness::{Ending, Judge, Language, Limits, Message, Site, message};

use super::{Built, Source};
use crate::error::{Error, Result};
use crate::run::{Lane, Launch, Observed, Order};
use crate::{MESSAGES, Options, Strictness};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
    stack: Limits::LARGE_STACK,
};
const SHOWN_LINES: usize = 20;

/// A compiler or an interpreter.
#[derive(Debug)]
pub(super) struct Tool {
    /// The catalogue names it as `tool-ID`, and says how to get it as `get-ID-SYSTEM`.
    pub(super) id: &'static str,
    /// The commands that it goes by, the likeliest first.
    pub(super) names: &'static [&'static str],
    /// Arguments with which it succeeds at once, and tells about itself.
    pub(super) greeting: &'static [&'static str],
}

/// One source on its way to being a program.
#[derive(Debug)]
pub(crate) struct Builder<'a> {
    pub(crate) source: Source,
    pub(crate) refusals: Vec<Message>,
    pub(crate) notes: Vec<Message>,
    pub(super) site: &'static Site,
    pub(super) strictness: Strictness,
    pub(super) options: Options,
    lane: Lane,
    interrupted: &'a AtomicBool,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(
        source: Source,
        judge: &Judge,
        strictness: Strictness,
        options: Options,
        lane: Lane,
        interrupted: &'a AtomicBool,
    ) -> Builder<'a> {
        Builder {
            source,
            refusals: Vec::new(),
            notes: Vec::new(),
            site: judge.site,
            strictness,
            options,
            lane,
            interrupted,
        }
    }

    /// Checks what holds for every language, and then builds the source as its own does.
    pub(crate) fn build(&mut self) -> Result<Built> {
        let site = self.site.name;
        let toolchain = self.source.toolchain.expect("a source has a language");
        if !self.site.languages.contains(&toolchain.language) {
            self.refuse(message!(
                "language-lacking",
                site,
                language = toolchain.name
            ));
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
        (toolchain.build)(self)
    }

    pub(super) fn language(&self) -> Option<Language> {
        self.source.toolchain.map(|it| it.language)
    }

    fn site_macros(&self) -> &'static [&'static str] {
        match self.language() {
            Some(Language::Rust) => &[],
            _ => self.site.macros,
        }
    }

    /// The names to define, as macros, properties and environment variables.
    pub(crate) fn macros(&self) -> &'static [&'static str] {
        match (self.site_macros(), self.strictness) {
            ([], Strictness::Lenient) => &["ONLINE_JUDGE"],
            (macros, _) => macros,
        }
    }

    /// Adds to what the judge would refuse, once.
    pub(crate) fn refuse(&mut self, message: Message) {
        add_once(&mut self.refusals, message);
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
        self.lane.folder.join(name)
    }

    pub(super) fn write(&self, name: &str, text: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// The tool's command, and what it printed when greeted. Being on the path is not enough:
    /// macOS and Windows come with stand-ins that only offer to install the real thing.
    pub(super) fn find(&mut self, tool: &Tool) -> Result<(Launch, String)> {
        for name in tool.names {
            match self.run(&Launch::new(name).args(tool.greeting)) {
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
        let lines = Vec::from_iter(complaints.trim().lines().take(SHOWN_LINES));
        // Compilers quote the source, which must not drive the terminal.
        let is_unsafe = |it: char| it.is_control() && !"\n\t".contains(it);
        let complaints = (self.source.in_own_names(&lines.join("\n"))).replace(is_unsafe, "?");
        let file = self.source.name.as_str();
        Error::Compile(message!("does-not-compile", file, complaints))
    }

    fn run(&mut self, launch: &Launch) -> Result<Observed> {
        let order = Order {
            fresh: launch.clone(),
            warm: None,
            input: String::new(),
            limits: LIMITS,
        };
        self.lane.fresh(&order, &self.stop())
    }
}

fn add_once(list: &mut Vec<Message>, message: Message) {
    if !list.contains(&message) {
        list.push(message);
    }
}

/// What a helper in `support/` found in a source. It prints a line for each: a kind, then text.
pub(super) fn facts<'a>(lines: &'a str, kind: &str) -> impl Iterator<Item = &'a str> {
    (lines.lines()).filter_map(move |line| line.strip_prefix(kind)?.strip_prefix(' '))
}
