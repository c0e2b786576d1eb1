//! Rust is built by `rustc` alone, with no crates.

use gridfall_harness::Limits;

use super::builder::{Builder, Tool};
use super::built::{Built, Stack};
use super::native::{Linker, System};
use crate::error::Result;
use crate::run::launch::Launch;

const RUSTC: Tool = Tool {
    id: "rust",
    names: &["rustc"],
    test_args: &["-vV"],
};
/// A source does not say which it is written for, so each is tried, the likeliest first.
const EDITIONS: [&str; 3] = ["2021", "2024", "2018"];
const COPY: &str = "gridfall_copy.rs";

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    let (rustc, version) = builder.find(&RUSTC)?;
    let system = System::of(&version);
    let prefix = match system {
        System::Msvc => "-Clink-arg=",
        _ => "-Clink-arg=-Wl,",
    };
    let macros = builder.macros().iter().map(|name| format!("--cfg={name}"));
    let rustc = rustc.args(["-O", "-Awarnings", COPY]).args(macros);

    let plain = builder.source.text.clone();
    let opens_files = regex!(r"\bfs\b").is_match(&plain);
    // The hook's `File` cannot do all that the real one can, so the plain source is tried too.
    let hooked =
        opens_files.then(|| format!("{plain}\n{}", include_str!("../../support/files.rs")));
    let mut complaints = Vec::new();
    for text in hooked.into_iter().chain([plain]) {
        builder.write(COPY, text)?;
        complaints.clear();
        for edition in EDITIONS {
            let compiler = rustc.clone().args(["--edition", edition]);
            let linker = Linker {
                compiler,
                system,
                prefix,
            };
            let (_, command) = linker.for_stack(Limits::LARGE_STACK);
            match builder.attempt(&command)? {
                Ok(_) => return Ok(Built::new(Launch::default(), Stack::Native(linker))),
                Err(complaint) => complaints.push(complaint),
            }
        }
    }
    Err(builder.compile_error(&complaints[0]))
}
