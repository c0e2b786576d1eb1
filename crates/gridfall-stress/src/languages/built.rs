//! What building a source gives.

use super::native::Linker;
use crate::run::launch::Launch;

/// How to start what was built.
#[derive(Debug)]
pub(crate) struct Built {
    /// Runs it in a process of its own.
    pub fresh: Launch,
    /// The host that can run it warm.
    pub warm: Option<Launch>,
    pub stack: Stack,
    /// The compiler's command for a build with sanitizers, less the output's name.
    pub sanitizing: Option<Launch>,
    /// Whether it runs on the same kind of runtime as on the judge.
    pub time_is_comparable: bool,
}

impl Built {
    pub(crate) fn new(fresh: Launch, stack: Stack) -> Built {
        Built {
            fresh,
            warm: None,
            stack,
            sanitizing: None,
            time_is_comparable: true,
        }
    }
}

/// How a program is given its stack, besides by the limit on its process.
#[derive(Debug)]
pub(crate) enum Stack {
    /// By the environment, in case it starts a JVM.
    Command,
    /// It gets a roomy one, since its runtime has its own bound on recursion.
    Interpreter,
    /// By an option of the JVM.
    Jvm,
    /// By linking, on the systems whose executables fix their stack.
    Native(Linker),
}
