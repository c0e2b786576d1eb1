//! Confinement on Linux. The rules are made once, and each process enters them as it starts. The
//! supervisor stays outside, so that it can signal the program and the program cannot signal it.

#![allow(unsafe_code, reason = "`pre_exec` has no safe form")]

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use super::seccomp;

/// The newest rules that have been tested. An older kernel applies those that it has.
const NEWEST: ABI = ABI::V10;

#[derive(Debug)]
pub(crate) struct Confinement(RulesetCreated);

impl Confinement {
    /// Processes may change anything in `work`, and write to the files that `streams` has.
    /// `None` means that the system cannot see to that.
    pub(crate) fn new(work: &Path, streams: &Path, is_compiler: bool) -> Option<Confinement> {
        // A kernel or a processor without this filter can still have Landlock.
        let _ = seccomp::apply(is_compiler);
        ruleset(work, streams).ok().map(Confinement)
    }

    pub(crate) fn command(&self, program: &OsStr) -> io::Result<Command> {
        let mut ruleset = Some(self.0.try_clone()?);
        let enter = move || match ruleset.take().map(RulesetCreated::restrict_self) {
            Some(Ok(_)) => Ok(()),
            _ => Err(io::Error::last_os_error()),
        };
        let mut command = Command::new(program);
        // SAFETY: the closure makes only system calls: it takes no lock and allocates nothing.
        unsafe { command.pre_exec(enter) };
        Ok(command)
    }
}

fn ruleset(work: &Path, streams: &Path) -> Result<RulesetCreated, RulesetError> {
    let write = make_bitflags!(AccessFs::{WriteFile | Truncate});
    // No links, pipes or devices: gridfall, which is not confined, opens what is left here.
    let manage = make_bitflags!(AccessFs::{MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_write(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_write(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules([work], write | manage))?
        .add_rules(path_beneath_rules([streams, Path::new("/dev/null")], write))
}
