use gridfall_harness::message;

use super::builder::Tool;
use super::{Builder, Built, Stack};
use crate::MESSAGES;
use crate::error::Result;
use crate::run::Launch;

const NODE: Tool = Tool {
    id: "node",
    names: &["node", "nodejs"],
    // A version manager's launcher can take longer than a run, so ask for Node itself.
    greeting: &["-p", "process.execPath"],
};
/// About BOJ's, in kB, and within the most that macOS gives a process.
const STACK: &str = "--stack-size=64000";

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    let (_, answer) = builder.find(&NODE)?;
    let node = Launch::new(answer.lines().next().unwrap_or("node"));
    let check = |builder: &mut Builder, copy| {
        builder.write(copy, &builder.source.text)?;
        builder.attempt(&node.clone().args(["--check", copy]))
    };
    let (script, module) = ("gridfall_copy.cjs", "gridfall_copy.mjs");
    let copy = match check(builder, script)? {
        Ok(_) => script,
        Err(_) if check(builder, module)?.is_ok() => module,
        Err(complaints) => {
            let own = complaints.split("\n    at ").next().unwrap_or_default();
            return Err(builder.compile_error(own));
        }
    };

    let hook = builder.write("gridfall-files.cjs", include_str!("../../support/files.js"))?;
    let host = builder.write("host.cjs", include_str!("../../support/host.js"))?;
    let heap = format!("--max-old-space-size={}", builder.options.memory_mb + 32);
    let node = node.args([STACK, &heap, "--require"]).args([hook]);
    let mut built = Built::new(node.clone().args([builder.path(copy)]), Stack::Interpreter);
    if copy == module {
        builder.note(message!("fresh-module"));
    } else {
        built.warm = Some(node.args([host, builder.path(copy)]));
    }
    if builder.source.text.contains("child_process") {
        builder.starts_processes("child_process", &mut built);
    }
    Ok(built)
}
