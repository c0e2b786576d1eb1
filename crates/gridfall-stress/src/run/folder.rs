//! A program's standard streams are files, as on a judge: input that is never read blocks
//! nothing, and a leftover child cannot hold a pipe open.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Ending, Launch, MAX_OUTPUT, Run};
use crate::platform::{STACK, Usage};

/// What a source's own file names are changed to. The first is also its standard input.
pub(crate) const INPUT_FILE: &str = "gridfall-input.txt";
pub(crate) const OUTPUT_FILE: &str = "gridfall-output.txt";
pub(super) const STDOUT_FILE: &str = "gridfall-stdout.txt";
pub(super) const STDERR_FILE: &str = "gridfall-stderr.txt";

/// How much is kept of standard error, and of the output of a run that had to be stopped.
const KEPT_ERRORS: u64 = 256 << 10;
const KEPT_FLOOD: u64 = 4 << 10;

/// The folder in which one run at a time takes place.
#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
}

impl Folder {
    pub(crate) fn create(path: PathBuf) -> io::Result<Folder> {
        fs::create_dir_all(&path)?;
        Ok(Folder { path })
    }

    pub(crate) fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path.join(name)
    }

    pub(super) fn command(&self, launch: &Launch) -> Command {
        let mut command = Command::new(&launch.program);
        command.args(&launch.args).env("ONLINE_JUDGE", "true");
        command.env("RUST_MIN_STACK", STACK.to_string());
        if launch.in_place {
            if env::var_os("JDK_JAVA_OPTIONS").is_none() {
                command.env("JDK_JAVA_OPTIONS", format!("-Xss{STACK}"));
            }
        } else {
            // A compiler's complaints are read for what to repair.
            command.env("LANGUAGE", "en");
            // What a killed compiler leaves behind then goes with the scratch folder.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.path)));
            command.current_dir(&self.path);
        }
        command
    }

    /// Clears away the last run, and writes the input of the next.
    pub(crate) fn prepare(&self, input: &str) -> io::Result<()> {
        // Some file systems write a file out at once if it is truncated and filled again.
        for name in [INPUT_FILE, OUTPUT_FILE, STDOUT_FILE, STDERR_FILE] {
            match fs::remove_file(self.join(name)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        fs::write(self.join(INPUT_FILE), input)
    }

    pub(super) fn append_to(&self, name: &str) -> io::Result<File> {
        (File::options().create(true).append(true)).open(self.join(name))
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.size(STDOUT_FILE).max(self.size(OUTPUT_FILE)) > MAX_OUTPUT
    }

    /// Judges ignore standard error, so any amount of it is allowed, but it is not all stored.
    pub(super) fn trim_errors(&self) -> io::Result<()> {
        if self.size(STDERR_FILE) > MAX_OUTPUT {
            File::create(self.join(STDERR_FILE))?;
        }
        Ok(())
    }

    /// Reads what a run that has ended wrote.
    pub(super) fn collect(&self, ending: Ending, usage: Usage) -> io::Result<Run> {
        let skipped = self.size(STDERR_FILE).saturating_sub(KEPT_ERRORS);
        let errors = self.read(STDERR_FILE, skipped, KEPT_ERRORS)?;
        let ending = match ending {
            _ if self.is_flooded() => Ending::TooMuchOutput,
            Ending::Crashed(_) if errors.contains("OutOfMemoryError: Java heap") => {
                Ending::OutOfMemory
            }
            other => other,
        };
        let kept = match ending {
            Ending::Finished | Ending::Crashed(_) => MAX_OUTPUT,
            _ => KEPT_FLOOD,
        };
        let wrote_file = self.size(STDOUT_FILE) == 0 && self.size(OUTPUT_FILE) > 0;
        Ok(Run {
            ending,
            output: self.read(if wrote_file { OUTPUT_FILE } else { STDOUT_FILE }, 0, kept)?,
            errors,
            cpu: usage.cpu,
            memory: usage.memory,
            warm: false,
            wrote_file,
            ignored_input: false,
            left_processes: false,
        })
    }

    fn size(&self, name: &str) -> u64 {
        fs::metadata(self.join(name)).map_or(0, |file| file.len())
    }

    fn read(&self, name: &str, from: u64, at_most: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        if self.size(name) > 0 {
            let mut file = File::open(self.join(name))?;
            file.seek(SeekFrom::Start(from))?;
            file.take(at_most).read_to_end(&mut bytes)?;
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
