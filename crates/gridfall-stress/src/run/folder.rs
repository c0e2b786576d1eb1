//! The files of a run.
//!
//! A program's standard streams are files, as on a judge: input that is never read blocks
//! nothing, and a leftover child cannot hold a pipe open.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use gridfall_harness::MAX_OUTPUT;
use gridfall_model::decode;

use super::launch::Launch;
use crate::platform::confinement::Confinement;

/// The name of the folder in which a source is built. It stands beside those in which it runs.
pub(crate) const COMPILED: &str = "compiled";

// The hooks in `support/` know these names too.
/// Standard input, and what a hook opens in place of any file that the program reads.
pub(super) const INPUT: &str = "gridfall-input.txt";
/// What a hook opens in place of a file that the program writes, unless that is a log.
const OUTPUT: &str = "gridfall-output.txt";
/// Where a hook lists the files that the program meant to read.
const READ_LIST: &str = "gridfall-read.txt";

pub(super) const STDOUT: &str = "gridfall-stdout.txt";
pub(super) const STDERR: &str = "gridfall-stderr.txt";

/// How much is kept of standard error: enough for the trace of a deep recursion.
const KEPT_ERRORS: u64 = 256 << 10;

/// The place in which one run at a time takes place.
#[derive(Debug)]
pub(crate) struct Folder {
    /// The program's own, in which it may do as it likes.
    pub(crate) work: PathBuf,
    /// Holds standard output and standard error, where the program cannot remove them.
    pub(super) streams: PathBuf,
    /// Only a supervisor has one.
    pub(super) confinement: Option<Confinement>,
}

impl Folder {
    pub(super) fn new(work: PathBuf) -> Folder {
        Folder {
            streams: work.with_extension("streams"),
            work,
            confinement: None,
        }
    }

    pub(super) fn is_compilers(&self) -> bool {
        self.work.ends_with(COMPILED)
    }

    pub(super) fn stdout(&self) -> PathBuf {
        self.streams.join(STDOUT)
    }

    pub(super) fn stderr(&self) -> PathBuf {
        self.streams.join(STDERR)
    }

    pub(super) fn output_file(&self) -> PathBuf {
        self.work.join(OUTPUT)
    }

    pub(super) fn command(&self, launch: &Launch) -> io::Result<Command> {
        let mut command = match &self.confinement {
            Some(confinement) => confinement.command(&launch.program)?,
            None => Command::new(&launch.program),
        };
        if !launch.in_place {
            command.current_dir(&self.work);
        }
        command.args(&launch.args).envs(launch.variables.clone());
        Ok(command)
    }

    /// Clears away the last run, and writes the input of the next under a name.
    ///
    /// Making a file takes a tenth as long as a whole run, so files are used again.
    pub(super) fn prepare(&self, name: &str, input: &str) -> io::Result<()> {
        if !self.is_compilers() {
            self.empty_but_for(name)?;
        }
        for stream in [self.stdout(), self.stderr()] {
            if !fs::metadata(&stream).is_ok_and(|file| file.len() == 0) {
                File::create(stream)?;
            }
        }
        // Some file systems go to the disk at once if a file is emptied and filled while open.
        let mut options = File::options();
        options.write(true).create(true).truncate(false);
        let mut file = options.open(self.work.join(name))?;
        file.write_all(input.as_bytes())?;
        file.set_len(input.len() as u64)
    }

    /// Removes what a run left, so that the next cannot depend on it or trip over it.
    fn empty_but_for(&self, input_name: &str) -> io::Result<()> {
        // On Windows a program can turn its folder into a link to another.
        if self.work.is_symlink() {
            return Err(io::ErrorKind::NotADirectory.into());
        }
        for entry in fs::read_dir(&self.work)? {
            let entry = entry?;
            let is_writable = |file: Metadata| file.is_file() && !file.permissions().readonly();
            if entry.file_name() == input_name && entry.metadata().is_ok_and(is_writable) {
                continue;
            }
            let path = entry.path();
            if fs::remove_file(&path).is_err() && fs::remove_dir_all(&path).is_err() {
                // A warm process on Windows holds it open.
                let _ = File::create(path);
            }
        }
        Ok(())
    }

    pub(super) fn is_flooded(&self) -> bool {
        size(&self.stdout()).max(size(&self.output_file())) > MAX_OUTPUT
    }

    /// Judges ignore standard error, so any amount of it is allowed, but it is not all stored.
    pub(super) fn trim_errors(&self) -> io::Result<()> {
        if size(&self.stderr()) > MAX_OUTPUT {
            File::create(self.stderr())?;
        }
        Ok(())
    }

    pub(super) fn errors(&self) -> io::Result<String> {
        let skipped = size(&self.stderr()).saturating_sub(KEPT_ERRORS);
        let bytes = read(&self.stderr(), skipped, KEPT_ERRORS)?;
        Ok(decode(&bytes).0.into_owned())
    }

    /// The first file that the last run meant to read.
    pub(crate) fn file_read(&self) -> Option<String> {
        let bytes = read(&self.work.join(READ_LIST), 0, KEPT_ERRORS).ok()?;
        decode(&bytes).0.lines().next().map(str::to_owned)
    }
}

/// Opens standard output or standard error for a program.
pub(super) fn open_stream(path: &Path) -> io::Result<File> {
    // On Windows a handle for appending lacks the right to write, which MSYS2's programs ask for.
    File::options().write(true).append(cfg!(unix)).open(path)
}

/// The size of a file, or 0 for anything else.
pub(super) fn size(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(file) if file.is_file() => file.len(),
        _ => 0,
    }
}

pub(super) fn read(path: &Path, from: u64, at_most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if size(path) > 0 {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(from))?;
        file.take(at_most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
