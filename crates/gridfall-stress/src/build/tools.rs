//! Finds and runs the compilers on the user's machine.

use std::fs::{self, File};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Workshop;
use super::source::Source;
use crate::error::{Error, Result};
use crate::platform::install_hint;
use crate::run::{Ending, INPUT_FILE, Launch, Limits, Run, run_fresh};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    memory: 4 << 30,
};
const SHOWN_LINES: usize = 20;

/// A compiler or an interpreter.
#[derive(Debug)]
pub(super) struct Tool {
    pub(super) what: &'static str,
    /// The commands that it goes by, the likeliest first.
    pub(super) names: &'static [&'static str],
    /// Arguments with which it succeeds at once.
    pub(super) greeting: &'static [&'static str],
    /// How to get it on Linux, macOS and Windows.
    pub(super) install: [&'static str; 3],
}

impl Workshop<'_> {
    /// The tool's command, and what it printed when greeted. Being on the path is not enough:
    /// macOS and Windows come with stand-ins that only offer to install the real thing.
    pub(super) fn find(&self, tool: &Tool) -> Result<(Launch, String)> {
        for name in tool.names {
            match self.run_tool(&Launch::new(name).args(tool.greeting)) {
                Ok(run) if run.ending == Ending::Finished => {
                    return Ok((Launch::new(name), run.output));
                }
                Ok(_) | Err(Error::Unrunnable(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(Error::Unrunnable(format!(
            "no working {} was found (looked for {}); install one: {}",
            tool.what,
            tool.names.join(", "),
            install_hint(tool.install)
        )))
    }

    /// Writes the copy of the source and runs a compiler. Gives its complaints if it fails.
    pub(super) fn compile(&self, compiler: &Launch, source: &Source) -> Result<Option<String>> {
        fs::write(self.folder.join(&source.copy_name), &source.text)?;
        self.complaints(compiler)
    }

    pub(super) fn complaints(&self, tool: &Launch) -> Result<Option<String>> {
        let run = self.run_tool(tool)?;
        Ok(match run.ending {
            Ending::Finished => None,
            Ending::Crashed(_) => Some(run.errors + &run.output),
            _ => Some("it ran out of time or memory".to_owned()),
        })
    }

    fn run_tool(&self, launch: &Launch) -> Result<Run> {
        self.folder.prepare("")?;
        let input = File::open(self.folder.join(INPUT_FILE))?;
        run_fresh(launch, &self.folder, input, LIMITS, &|| {
            self.stop.load(Relaxed)
        })
    }
}

pub(super) fn compile_error(source: &Source, complaints: &str) -> Error {
    let lines: Vec<&str> = complaints.trim().lines().take(SHOWN_LINES).collect();
    let (name, lines) = (&source.copy_name, lines.join("\n"));
    Error::Unrunnable(format!("{name} does not compile:\n{lines}"))
}
