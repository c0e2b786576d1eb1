//! Turns a source file into something that runs, on a copy in the scratch folder.
//!
//! No source is rewritten by guesswork. Its compiler or its own parser says what is in it, and the
//! hooks in `support/` redirect the files that it opens while it runs.

mod builder;
mod c;
mod c_headers;
mod companions;
mod java;
mod native;
mod node;
mod python;
mod rust;
mod source;

use std::path::Path;

use gridfall_harness::Language::{self, C, Cpp, Java, JavaScript, Python, Rust};

pub(crate) use builder::Builder;
pub use companions::{companions, is_program};
pub(crate) use source::Source;

use crate::error::Result;
use crate::run::Launch;

/// The folder in which a source is built. It stands beside those in which it runs.
pub(crate) const COMPILED: &str = "compiled";

/// What is known of a language.
#[derive(Debug)]
pub(crate) struct Toolchain {
    pub(crate) language: Language,
    name: &'static str,
    /// The usual one comes first.
    extensions: &'static [&'static str],
    build: fn(&mut Builder) -> Result<Built>,
}

static TOOLCHAINS: [Toolchain; 6] = [
    Toolchain::new(C, "C", &["c"], c::build),
    Toolchain::new(Cpp, "C++", &["cpp", "cc", "cxx", "c++"], c::build),
    Toolchain::new(Java, "Java", &["java"], java::build),
    Toolchain::new(JavaScript, "JavaScript", &["js", "cjs", "mjs"], node::build),
    Toolchain::new(Python, "Python", &["py"], python::build),
    Toolchain::new(Rust, "Rust", &["rs"], rust::build),
];

impl Toolchain {
    const fn new(
        language: Language,
        name: &'static str,
        extensions: &'static [&'static str],
        build: fn(&mut Builder) -> Result<Built>,
    ) -> Toolchain {
        Toolchain {
            language,
            name,
            extensions,
            build,
        }
    }

    fn of(path: &Path) -> Option<&'static Toolchain> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        (TOOLCHAINS.iter()).find(|it| it.extensions.contains(&extension.as_str()))
    }
}

/// The language of a source file, by its name.
pub fn language_of(path: &Path) -> Option<Language> {
    Toolchain::of(path).map(|it| it.language)
}

/// How to start what was built.
#[derive(Debug)]
pub(crate) struct Built {
    pub(crate) fresh: Launch,
    /// The host that can run it warm.
    pub(crate) warm: Option<Launch>,
    pub(crate) stack: Stack,
    /// The compiler's command for a build with sanitizers, less the output's name.
    pub(crate) sanitizing: Option<Launch>,
    pub(crate) time_is_comparable: bool,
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
    Jvm,
    Native(native::Linker),
}
