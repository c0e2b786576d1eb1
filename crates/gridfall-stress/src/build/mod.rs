//! Turns a source file into something that runs, on a copy in the scratch folder.

mod c;
mod file_names;
mod java;
mod python;
mod rust;
mod source;
mod tools;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_harness::Judge;

use crate::error::{Error, Result};
use crate::run::{Folder, Launch};
use source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Language {
    fn of(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Some(match extension.as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "py" => Language::Python,
            "rs" => Language::Rust,
            _ => return None,
        })
    }
}

/// A program that is ready to run.
#[derive(Debug)]
pub(crate) struct Program {
    /// `None` for a command.
    pub(crate) language: Option<Language>,
    pub(crate) fresh: Launch,
    /// The host that can run it warm.
    pub(crate) warm: Option<Launch>,
    /// A file that it needs a copy of in the folder where it runs.
    pub(crate) script: Option<PathBuf>,
    /// The file that its source opens for reading, which is now the input.
    pub(crate) input_file: Option<String>,
    /// What was worked around.
    pub(crate) notes: Vec<String>,
    /// The copy's file name and the source's.
    renamed: Option<(String, String)>,
}

impl Program {
    fn new(fresh: Launch) -> Program {
        Program {
            language: None,
            fresh,
            warm: None,
            script: None,
            input_file: None,
            notes: Vec::new(),
            renamed: None,
        }
    }

    pub(crate) fn command(program: &OsString, args: &[OsString]) -> Program {
        let mut launch = Launch::new(program).args(args);
        launch.in_place = true;
        Program::new(launch)
    }

    pub(crate) fn default_time_limit(&self) -> Duration {
        Duration::from_secs(match self.language {
            Some(Language::C | Language::Cpp | Language::Rust) => 3,
            Some(Language::Java) => 6,
            Some(Language::Python) | None => 15,
        })
    }

    /// A message about the copy, with the names that the user knows.
    pub(crate) fn in_own_names(&self, message: &str) -> String {
        match &self.renamed {
            Some((copy, own)) => restore_names(message, copy, own),
            None => message.to_owned(),
        }
    }
}

/// What building needs to know.
#[derive(Debug)]
pub(crate) struct Workshop<'a> {
    pub(crate) folder: Folder,
    pub(crate) judge: Judge,
    pub(crate) memory_mb: u64,
    pub(crate) stop: &'a AtomicBool,
}

impl Workshop<'_> {
    pub(crate) fn build(&self, path: &Path) -> Result<Program> {
        let mut source = Source::read(path)?;
        let input_file = file_names::redirect(&mut source);
        let built = match source.language {
            Language::C | Language::Cpp => c::build(self, &mut source),
            Language::Java => java::build(self, &mut source),
            Language::Python => python::build(self, &mut source),
            Language::Rust => rust::build(self, &source),
        };
        let own = path.file_name().unwrap_or_default().display().to_string();
        let program = built.map_err(|error| match error {
            Error::Unrunnable(message) => {
                Error::Unrunnable(restore_names(&message, &source.copy_name, &own))
            }
            other => other,
        })?;
        let restore = |note: &String| restore_names(note, &source.copy_name, &own);
        Ok(Program {
            language: Some(source.language),
            input_file,
            notes: source.notes.iter().map(restore).collect(),
            // A host could not tell what a run had left behind.
            warm: program.warm.filter(|_| !source.starts_processes()),
            renamed: Some((source.copy_name, own)),
            ..program
        })
    }

    fn executable(&self) -> PathBuf {
        (self.folder).join(format!("program{}", std::env::consts::EXE_SUFFIX))
    }
}

fn restore_names(message: &str, copy: &str, own: &str) -> String {
    let pieces: Vec<&str> = message.split(copy).collect();
    let scratch_folder = regex!(r#"[^\s"(]*gridfall-\w+[/\\][\w-]+[/\\]$"#);
    let pieces: Vec<_> = (pieces.iter().map(|piece| scratch_folder.replace(piece, ""))).collect();
    java::restore_letters(&pieces.join(own))
}
