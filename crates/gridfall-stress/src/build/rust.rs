use super::source::Source;
use super::tools::{Tool, compile_error};
use super::{Program, Workshop};
use crate::error::Result;
use crate::platform::stack_link_option;
use crate::run::Launch;

const RUSTC: Tool = Tool {
    what: "Rust compiler",
    names: &["rustc"],
    greeting: &["-vV"],
    install: ["https://rustup.rs"; 3],
};
const EDITIONS: [&str; 3] = ["2021", "2024", "2018"];

pub(super) fn build(workshop: &Workshop, source: &Source) -> Result<Program> {
    let (rustc, version) = workshop.find(&RUSTC)?;
    let stack = stack_link_option(version.contains("msvc"));
    let rustc = rustc
        .args([
            "-O",
            "-Awarnings",
            "--cfg",
            "ONLINE_JUDGE",
            &source.copy_name,
        ])
        .args(stack.map(|option| format!("-Clink-arg={option}")))
        .args(["-o".into(), workshop.executable()]);
    let mut complaints = Vec::new();
    for edition in EDITIONS {
        match workshop.compile(&rustc.clone().args(["--edition", edition]), source)? {
            None => return Ok(Program::new(Launch::new(workshop.executable()))),
            Some(complaint) => complaints.push(complaint),
        }
    }
    Err(compile_error(source, &complaints[0]))
}
