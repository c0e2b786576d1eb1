//! What linking an executable takes on each system.

use std::env::consts::EXE_SUFFIX;

use crate::run::launch::Launch;

/// The kind of system for which a compiler builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum System {
    Apple,
    MinGw,
    Msvc,
    Other,
}

impl System {
    /// From text that holds the compiler's target, such as `x86_64-pc-windows-msvc`.
    pub(super) fn of(target: &str) -> System {
        let has = |words: &[&str]| words.iter().any(|word| target.contains(word));
        if has(&["msvc"]) {
            System::Msvc
        } else if has(&["mingw", "windows", "cygwin", "msys"]) {
            System::MinGw
        } else if has(&["apple"]) {
            System::Apple
        } else {
            System::Other
        }
    }

    /// A C compiler's options for libraries. A static executable starts sooner, is what BOJ ran,
    /// and on Windows needs no DLL of its compiler's.
    pub(super) fn libraries(self) -> &'static [&'static str] {
        match self {
            System::Apple | System::Msvc => &[],
            System::MinGw => &["-static"],
            System::Other => &["-static", "-lm", "-pthread"],
        }
    }

    /// The linker's options for a stack, where the executable fixes its size.
    fn stack_options(self, bytes: u64) -> Option<String> {
        match self {
            System::Apple => Some(format!("-stack_size,{bytes:#x}")),
            System::MinGw => Some(format!("--stack,{bytes}")),
            System::Msvc => Some(format!("/STACK:{bytes}")),
            System::Other => None,
        }
    }
}

/// A compiler's command that lacks only the stack and the output's name.
#[derive(Debug)]
pub(crate) struct Linker {
    pub(super) compiler: Launch,
    pub(super) system: System,
    /// What the compiler wants in front of options for the linker.
    pub(super) prefix: &'static str,
}

impl Linker {
    /// The name of the executable that can have this stack, and the command that builds it.
    pub(crate) fn for_stack(&self, bytes: u64) -> (String, Launch) {
        let options = self.system.stack_options(bytes);
        // Where the stack is no part of the executable, one serves for all.
        let label = if options.is_some() { bytes } else { 0 };
        let name = format!("program-{label}{EXE_SUFFIX}");
        let options = options.map(|options| format!("{}{options}", self.prefix));
        let compiler = self.compiler.clone().args(options).args(["-o", &name]);
        (name, compiler)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn options(target: &str) -> String {
        let system = System::of(target);
        let stack = system.stack_options(1 << 20).unwrap_or_default();
        format!("{} {stack}", system.libraries().join(" "))
    }

    #[test]
    fn each_target_gets_only_options_that_it_has() {
        assert_eq!(options("x86_64-pc-windows-msvc"), " /STACK:1048576");
        for mingw in ["mingw32", "x86_64-w64-mingw32", "x86_64-w64-windows-gnu"] {
            assert_eq!(options(mingw), "-static --stack,1048576");
        }
        assert_eq!(options("arm64-apple-darwin24"), " -stack_size,0x100000");
        assert_eq!(options("x86_64-linux-gnu"), "-static -lm -pthread ");
    }
}
