//! `support/check.py` reads the source, with Python's own parser.

use gridfall_harness::message;

use super::builder::{Tool, facts};
use super::{Builder, Built, Stack};
use crate::error::{Error, Result};
use crate::run::Launch;
use crate::{MESSAGES, Strictness};

const CPYTHON: Tool = Tool {
    id: "python",
    names: &["python3", "python", "py", "pypy3"],
    // A version manager's launcher can take longer than a run, so ask for the interpreter itself.
    greeting: &[
        "-Xutf8",
        "-c",
        "import sys; print(sys.executable, sys.implementation.name, sep='\\n')",
    ],
};
const PYPY: Tool = Tool {
    id: "pypy",
    names: &["pypy3", "pypy"],
    ..CPYTHON
};
const COPY: &str = "gridfall_copy.py";

struct Interpreter {
    launch: Launch,
    is_pypy: bool,
}

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    // The copy is UTF-8, whatever the original declares.
    let declaration = regex!(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]");
    builder.write(
        COPY,
        declaration.replace(&builder.source.text, "$1 ").as_bytes(),
    )?;
    builder.write("check.py", include_str!("../../support/check.py"))?;

    let follows_site = builder.site.pypy_only && builder.strictness == Strictness::Strict;
    let mut python = match builder.options.pypy || follows_site {
        true => match find(builder, &PYPY) {
            Err(Error::MissingTool(_)) if !builder.options.pypy => find(builder, &CPYTHON)?,
            found => found?,
        },
        false => find(builder, &CPYTHON)?,
    };
    let level = builder.site.python_level.map(|minor| minor.to_string());
    let check = |python: &Interpreter| python.launch.clone().args(["check.py", COPY]).args(&level);
    let found = match builder.compile(&check(&python)) {
        // PyPy lags behind. CPython can tell a source that is too new from one that is wrong.
        Err(Error::Compile(_)) if python.is_pypy && !builder.options.pypy => {
            python = find(builder, &CPYTHON)?;
            builder.compile(&check(&python))?
        }
        found => found?,
    };
    if let Some(module) = facts(&found, "needs-pypy").next() {
        python = find(builder, &PYPY).map_err(|error| match error {
            Error::MissingTool(how) => Error::MissingTool(message!("needs-pypy", module, how)),
            other => other,
        })?;
    }
    refuse(builder, &found);

    // Python imports a module of this name as it starts.
    let hook = builder.write(
        "hook/sitecustomize.py",
        include_str!("../../support/files.py"),
    )?;
    let host = builder.write("hook/host.py", include_str!("../../support/host.py"))?;
    let launch = python.launch.env("PYTHONPATH", hook.with_file_name(""));
    let script = builder.path(COPY);
    let mut built = Built::new(launch.clone().args([&script]), Stack::Interpreter);
    built.warm = Some(launch.args(["-S".into(), host, script]));
    built.time_is_comparable = python.is_pypy || !builder.site.pypy_only;
    if follows_site && !python.is_pypy && builder.refusals.is_empty() {
        builder.note(message!("no-pypy", site = builder.site.name));
    }
    if let Some(name) = facts(&found, "starts-processes").next() {
        builder.starts_processes(name, &mut built);
    }
    Ok(built)
}

fn find(builder: &mut Builder, tool: &Tool) -> Result<Interpreter> {
    let (launcher, answer) = builder.find(tool)?;
    let path = answer.lines().next().filter(|path| !path.is_empty());
    Ok(Interpreter {
        launch: path.map_or(launcher, Launch::new).args(["-B", "-Xutf8"]),
        is_pypy: answer.lines().any(|line| line == "pypy"),
    })
}

fn refuse(builder: &mut Builder, found: &str) {
    let (rules, site) = (builder.site, builder.site.name);
    for module in facts(found, "import").filter(|it| rules.refuses_import(it)) {
        builder.refuse(message!("forbidden-import", site, module));
    }
    for name in facts(found, "builtin").filter(|it| rules.forbidden_functions.contains(it)) {
        builder.refuse(message!("forbidden-function", site, name));
    }
    if let Some((complaint, minor)) = facts(found, "too-new").next().zip(rules.python_level) {
        let complaint = builder.source.in_own_names(complaint);
        let version = format!("Python 3.{minor}");
        builder.refuse(message!("too-new", site, version, complaint));
    }
}
