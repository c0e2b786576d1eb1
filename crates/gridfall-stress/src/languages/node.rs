//! `support/library.js` hides, while a program runs, what the judge's Node lacks.

use gridfall_harness::message;

use super::builder::{Builder, Tool};
use super::built::{Built, Stack};
use crate::error::Result;
use crate::messages::MESSAGES;
use crate::run::launch::Launch;

const NODE: Tool = Tool {
    id: "node",
    names: &["node", "nodejs"],
    // A version manager's launcher can take longer than a run, so ask for Node itself.
    test_args: &["-p", "process.execPath"],
};
/// About BOJ's, in kB, and within the most that macOS gives a process.
const STACK: &str = "--stack-size=64000";
const SCRIPT: &str = "gridfall_copy.cjs";
const MODULE: &str = "gridfall_copy.mjs";

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    let (_, answer) = builder.find(&NODE)?;
    let node = Launch::new(answer.lines().next().unwrap_or("node"));
    let check = |builder: &mut Builder, copy: &str, text: &str| {
        builder.write(copy, text)?;
        builder.attempt(&node.clone().args(["--check", copy]))
    };
    let text = builder.source.text.clone();
    let copy = match check(builder, SCRIPT, &text)? {
        Ok(_) => SCRIPT,
        Err(_) if check(builder, MODULE, &text)?.is_ok() => MODULE,
        Err(complaints) => {
            let own = complaints.split("\n    at ").next().unwrap_or_default();
            return Err(builder.compile_error(own));
        }
    };
    // The flag `v` of a pattern and the keyword `using` are the newer syntax. With a letter added
    // they no longer parse, while a name, a string or a comment that looks like them still does.
    let newer_syntax = regex!(r"(/[dgimsy]*v[dgimsy]*|\busing)\b");
    if copy == MODULE {
        builder.refuse(message!("es-module", site = builder.site.name));
    } else if let Some(found) = newer_syntax.find(&text)
        && check(
            builder,
            "altered.cjs",
            &newer_syntax.replace_all(&text, "${1}v"),
        )?
        .is_err()
    {
        builder.refuse_newer_node(found.as_str());
    }

    builder.write_companions()?;
    let files = builder.write("gridfall-files.cjs", include_str!("../../support/files.js"))?;
    builder.write(
        "gridfall-newer.cjs",
        include_str!("../../support/gridfall-newer.cjs"),
    )?;
    let library = builder.write(
        "gridfall-library.cjs",
        include_str!("../../support/library.js"),
    )?;
    let host = builder.write("gridfall-host.cjs", include_str!("../../support/host.js"))?;
    let heap = format!("--max-old-space-size={}", builder.heap_mb());
    let node = node
        .env("GRIDFALL_SOURCE_FOLDER", &builder.source.home)
        .args([STACK, &heap])
        .args(["--require".into(), files, "--require".into(), library]);
    let mut built = Built::new(node.clone().args([builder.path(copy)]), Stack::Interpreter);
    if copy == SCRIPT {
        built.warm = Some(node.args([host, builder.path(copy)]));
    }
    if text.contains("child_process") {
        builder.starts_processes("child_process", &mut built);
    }
    Ok(built)
}
