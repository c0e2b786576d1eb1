//! Denies the system calls that Landlock has no rule for, or has only on a new kernel.

use std::collections::BTreeMap;
use std::env;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// These make sockets of any kind, or cut a file short without opening it.
const DENIED_TO_ALL: [c_long; 3] = [
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_truncate,
];
/// These change a file's mode, owner, times or attributes. A filter cannot see which file is
/// meant. Compilers keep them: they must mark their output executable, and run none of its code.
const DENIED_TO_PROGRAMS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // Too new for `libc`, and numbered alike on every processor.
    452, // fchmodat2
    463, // setxattrat
    466, // removexattrat
    469, // file_setattr
];
/// Older forms of the same, which later processors never had.
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

/// Filters this thread and all that it starts. The kernel compiles a filter, which takes longer
/// than many a run, so a supervisor does this once and needs none of these calls itself.
#[allow(clippy::useless_conversion, reason = "`c_long` may have 32 bits")]
pub(super) fn apply(is_compiler: bool) -> seccompiler::Result<()> {
    let mut denied = DENIED_TO_ALL.to_vec();
    if !is_compiler {
        denied.extend(DENIED_TO_PROGRAMS.iter().chain(OLDER_FORMS));
    }
    let mut rules = BTreeMap::new();
    for call in denied {
        rules.insert(call.into(), Vec::new());
    }
    // Lowering another process's limits would end it as surely as a signal.
    let of_another = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    let rule = SeccompRule::new(vec![of_another])?;
    rules.insert(libc::SYS_prlimit64.into(), vec![rule]);

    let deny = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    let processor = env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, deny, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
