use std::fs;

use super::source::Source;
use super::tools::{Tool, compile_error};
use super::{Program, Workshop};
use crate::error::Result;
use crate::run::Launch;

const PYTHON: Tool = Tool {
    what: "Python 3",
    names: &["python3", "python", "py", "pypy3"],
    // A version manager's launcher can take longer than a run, so ask for the interpreter itself.
    greeting: &[
        "-Xutf8",
        "-c",
        "import os, sys; print(sys.executable, hasattr(os, 'fork'), sep='\\n')",
    ],
    install: [
        "`sudo apt install python3`, or your distribution's equivalent",
        "`brew install python`",
        "https://www.python.org/downloads/",
    ],
};
const HOST: &str = include_str!("../../support/host.py");
const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) fn build(workshop: &Workshop, source: &mut Source) -> Result<Program> {
    let (launcher, answer) = workshop.find(&PYTHON)?;
    let interpreter = answer.lines().next().filter(|path| !path.is_empty());
    let python = interpreter
        .map_or(launcher, Launch::new)
        .args(["-B", "-E", "-Xutf8"]);

    // The copy is UTF-8, whatever the original declares.
    let declaration = regex!(r"\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
    let encoding = declaration.captures(&source.text).and_then(|it| it.get(1));
    source.edit(Vec::from_iter(
        encoding.map(|name| (name.range(), "utf-8".to_owned())),
    ));

    let script = source.copy_name.as_str();
    let check = python.clone().args(["-c", CHECK_SYNTAX, script]);
    if let Some(complaints) = workshop.compile(&check, source)? {
        return Err(compile_error(source, &complaints));
    }
    let host = workshop.folder.join("host.py");
    fs::write(&host, HOST)?;
    let can_fork = answer.trim_end().ends_with("True");
    Ok(Program {
        warm: can_fork.then(|| python.clone().args(["-S".into(), host, script.into()])),
        // Scripts look for their input beside `__file__`.
        script: Some(workshop.folder.join(script)),
        ..Program::new(python.args([script]))
    })
}
