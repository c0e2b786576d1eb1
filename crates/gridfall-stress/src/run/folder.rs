//! A program's standard streams are files, as on a judge: input that is never read blocks
//! nothing, and a leftover child cannot hold a pipe open.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;

use gridfall_harness::MAX_OUTPUT;
use gridfall_model::{Encoding, decode};

use super::Launch;

// The hooks in `support/` know these names too.
/// Standard input, and what a hook opens in place of any file that the program reads.
pub(super) const INPUT: &str = "gridfall-input.txt";
/// What a hook opens in place of any file that the program writes.
pub(super) const OUTPUT: &str = "gridfall-output.txt";
/// Where a hook lists the files that the program meant to read.
const READ_LIST: &str = "gridfall-read.txt";
pub(super) const STDOUT: &str = "gridfall-stdout.txt";
pub(super) const STDERR: &str = "gridfall-stderr.txt";

/// How much is kept of standard error.
const KEPT_ERRORS: u64 = 256 << 10;

/// The folder in which one run at a time takes place.
#[derive(Debug)]
pub(crate) struct Folder(pub(super) PathBuf);

impl Folder {
    pub(crate) fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }

    pub(super) fn command(&self, launch: &Launch) -> Command {
        let mut command = Command::new(&launch.program);
        if !launch.in_place {
            let names = env::vars_os().map(|(name, _)| name);
            for name in names.filter(|name| name.as_encoded_bytes().starts_with(b"PYTHON")) {
                command.env_remove(name);
            }
            // A compiler's complaints are read for what to repair.
            command.env("LANGUAGE", "en");
            // What a killed compiler leaves behind then goes with the scratch folder.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &self.0)));
            command.current_dir(&self.0);
        }
        command.args(&launch.args).envs(launch.variables.clone());
        command
    }

    /// Clears away the last run, and writes the input of the next under a name.
    pub(super) fn prepare(&self, name: &str, input: &str) -> io::Result<()> {
        for old in [INPUT, OUTPUT, READ_LIST, STDOUT, STDERR].map(|name| self.join(name)) {
            // Some file systems write a file out at once if it is truncated and filled again. But
            // Windows cannot remove one that a warm process still holds open.
            if fs::remove_file(&old).is_err_and(|it| it.kind() != io::ErrorKind::NotFound) {
                File::create(old)?;
            }
        }
        fs::write(self.join(name), input)
    }

    pub(super) fn append_to(&self, name: &str) -> io::Result<File> {
        (File::options().create(true).append(true)).open(self.join(name))
    }

    pub(super) fn is_flooded(&self) -> bool {
        self.size(STDOUT).max(self.size(OUTPUT)) > MAX_OUTPUT
    }

    /// Judges ignore standard error, so any amount of it is allowed, but it is not all stored.
    pub(super) fn trim_errors(&self) -> io::Result<()> {
        if self.size(STDERR) > MAX_OUTPUT {
            File::create(self.join(STDERR))?;
        }
        Ok(())
    }

    pub(super) fn errors(&self) -> io::Result<String> {
        let skipped = self.size(STDERR).saturating_sub(KEPT_ERRORS);
        self.read(STDERR, skipped, KEPT_ERRORS)
    }

    /// The first file that the last run meant to read.
    pub(crate) fn file_read(&self) -> Option<String> {
        let list = self.read(READ_LIST, 0, KEPT_ERRORS).ok()?;
        list.lines().next().map(str::to_owned)
    }

    pub(super) fn size(&self, name: &str) -> u64 {
        fs::metadata(self.join(name)).map_or(0, |file| file.len())
    }

    pub(super) fn read(&self, name: &str, from: u64, at_most: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        if self.size(name) > 0 {
            let mut file = File::open(self.join(name))?;
            file.seek(SeekFrom::Start(from))?;
            file.take(at_most).read_to_end(&mut bytes)?;
        }
        let decoded = decode(&bytes);
        Ok(match decoded.encoding() {
            Encoding::Cp949 => decoded.text().into_owned(),
            // A judge would see a byte-order mark or UTF-16, so they must stay in sight.
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        })
    }
}
