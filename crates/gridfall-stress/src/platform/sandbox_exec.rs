//! Confinement on macOS. Each process is started through `sandbox-exec`. The supervisor cannot
//! enter the sandbox once for all of them, since `ps`, by which it measures, does not run in one.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::Command;

const PROFILE: &str = include_str!("../../support/profile.sb");

/// The profile's parameters.
#[derive(Debug)]
pub(crate) struct Confinement(Vec<OsString>);

impl Confinement {
    /// Processes may change anything in `work`, and write to the files that `streams` has.
    /// `None` means that the system cannot see to that.
    pub(crate) fn new(work: &Path, streams: &Path, _is_compiler: bool) -> Option<Confinement> {
        let mut parameters = Vec::new();
        for (name, folder) in [("WORK=", work), ("STREAMS=", streams)] {
            let mut parameter = OsString::from(name);
            // The sandbox sees real paths, and the temporary folder lies behind a link.
            parameter.push(folder.canonicalize().ok()?);
            parameters.extend(["-D".into(), parameter]);
        }
        let confinement = Confinement(parameters);
        // This fails on another Unix, and where gridfall is in a sandbox already.
        let probe = confinement.command("true".as_ref()).ok()?.output().ok()?;
        probe.status.success().then_some(confinement)
    }

    pub(crate) fn command(&self, program: &OsStr) -> io::Result<Command> {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(&self.0).args(["-p", PROFILE]).arg(program);
        Ok(command)
    }
}
