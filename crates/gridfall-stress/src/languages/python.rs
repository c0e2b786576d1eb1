//! `support/check.py` reads the source, with Python's own parser.

use std::env;

use gridfall_harness::message;

use super::builder::{Builder, Tool, facts};
use super::built::{Built, Stack};
use crate::error::{Error, Result};
use crate::messages::MESSAGES;
use crate::run::launch::Launch;

const CPYTHON: Tool = Tool {
    id: "python",
    names: &["python3", "python", "py", "pypy3"],
    // A version manager's launcher can take longer than a run, so ask for the interpreter itself.
    test_args: &[
        "-E",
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
const CHECK: &str = "gridfall-hooks/gridfall_check.py";

struct Interpreter {
    launch: Launch,
    is_pypy: bool,
}

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    for companion in &mut builder.source.companions {
        companion.text = without_coding(&companion.text);
    }
    builder.write_companions()?;
    builder.write(COPY, without_coding(&builder.source.text))?;
    builder.write(CHECK, include_str!("../../support/check.py"))?;

    let follows_site = builder.site.pypy_only && builder.is_for_verdict;
    let prefers_pypy = builder.pypy || follows_site;
    let mut python = match find(builder, if prefers_pypy { &PYPY } else { &CPYTHON }) {
        Err(Error::MissingTool(_)) if follows_site && !builder.pypy => find(builder, &CPYTHON)?,
        found => found?,
    };
    let level = builder.site.python_level.map(|minor| minor.to_string());
    let check = |python: &Interpreter| python.launch.clone().args([CHECK, COPY]).args(&level);
    let found = match builder.compile(&check(&python)) {
        // PyPy lags behind. CPython can tell a source that is too new from one that is wrong.
        Err(Error::Compile(_)) if python.is_pypy && !builder.pypy => {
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
        "gridfall-hooks/sitecustomize.py",
        include_str!("../../support/library.py"),
    )?;
    builder.write(
        "gridfall-hooks/gridfall_files.py",
        include_str!("../../support/files.py"),
    )?;
    let host = builder.write(
        "gridfall-hooks/gridfall_host.py",
        include_str!("../../support/host.py"),
    )?;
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

/// A copy is UTF-8, whatever its original declares.
fn without_coding(text: &str) -> String {
    let declaration = regex!(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]");
    declaration.replace(text, "$1 ").into()
}

fn find(builder: &mut Builder, tool: &Tool) -> Result<Interpreter> {
    let (launcher, answer) = builder.find(tool)?;
    let path = answer.lines().next().filter(|path| !path.is_empty());
    let mut launch = path.map_or(launcher, Launch::new).args(["-B", "-Xutf8"]);
    // The judge has none of the user's settings. To Python an empty one is none.
    for (name, _) in env::vars_os() {
        if let Some(name) = name.to_str().filter(|name| name.starts_with("PYTHON")) {
            launch.set(name, "");
        }
    }
    let is_pypy = answer.lines().any(|line| line == "pypy");
    Ok(Interpreter { launch, is_pypy })
}

fn refuse(builder: &mut Builder, found: &str) {
    let rules = builder.site;
    let site = rules.name;
    for module in facts(found, "import").filter(|module| rules.refuses_import(module)) {
        builder.refuse(message!("forbidden-import", site, module));
    }
    for name in facts(found, "builtin").filter(|name| rules.forbidden_functions.contains(name)) {
        builder.refuse(message!("forbidden-function", site, name));
    }
    if let Some((complaint, minor)) = facts(found, "too-new").next().zip(rules.python_level) {
        builder.refuse_newer(format!("Python 3.{minor}"), complaint);
    }
}
