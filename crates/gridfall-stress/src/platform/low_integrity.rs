//! Confinement on Windows. The supervisor lowers its own integrity level, and all that it starts
//! inherits that. Such a process can change only the files and registry keys that are marked low.

#![allow(unsafe_code, reason = "a process's token has no safe form")]

use std::ffi::OsStr;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::{io, ptr};

use windows_sys::Win32::Foundation::CloseHandle;
use windows_sys::Win32::Security::{
    SECURITY_MANDATORY_LABEL_AUTHORITY, SID, SetTokenInformation, TOKEN_ADJUST_DEFAULT,
    TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
};
use windows_sys::Win32::System::SystemServices::{SE_GROUP_INTEGRITY, SECURITY_MANDATORY_LOW_RID};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

#[derive(Debug)]
pub(crate) struct Confinement;

impl Confinement {
    /// Processes may change anything in `work` and in `streams`. `None` means that the system
    /// cannot see to that.
    pub(crate) fn new(work: &Path, streams: &Path, _is_compiler: bool) -> Option<Confinement> {
        for folder in [work, streams] {
            let mut mark = Command::new("icacls");
            // Low, and inherited by the files and the folders inside.
            mark.arg(folder).args(["/setintegritylevel", "(OI)(CI)L"]);
            if !mark.output().ok()?.status.success() {
                return None;
            }
        }
        lower_own_level();
        // Wine accepts all of the above and enforces none of it, so only trying tells.
        let outside = File::create(work.with_file_name("trial"));
        outside.is_err().then_some(Confinement)
    }

    pub(crate) fn command(&self, program: &OsStr) -> io::Result<Command> {
        Ok(Command::new(program))
    }
}

fn lower_own_level() {
    let mut low = SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [SECURITY_MANDATORY_LOW_RID.cast_unsigned()],
    };
    let mut label = TOKEN_MANDATORY_LABEL::default();
    label.Label.Sid = (&raw mut low).cast();
    label.Label.Attributes = SE_GROUP_INTEGRITY.cast_unsigned();
    let size = size_of::<TOKEN_MANDATORY_LABEL>() as u32;
    let mut token = ptr::null_mut();
    // SAFETY: the pointers are to live locals, and the token is used only once it is open.
    unsafe {
        if OpenProcessToken(GetCurrentProcess(), TOKEN_ADJUST_DEFAULT, &mut token) != 0 {
            SetTokenInformation(token, TokenIntegrityLevel, (&raw const label).cast(), size);
            CloseHandle(token);
        }
    }
}
