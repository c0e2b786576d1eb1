"""Runs a script again and again: in forks of this interpreter or, on Windows, in it.

Usage: python -S host.py SCRIPT. The protocol is described in src/run/host.rs.
"""

from __future__ import annotations

import ast
import atexit
import contextlib
import gc
import os
import site
import sys
import traceback
import types

# What the host itself takes of the recursion limit, with one to spare.
OWN_FRAMES = 6
SOURCE_FOLDER = os.path.dirname(sys.argv[1])


def is_own(module: str) -> bool:
    """The program's own modules hold its state and may read input, so each run imports them."""
    path = os.path.join(SOURCE_FOLDER, module.split(".")[0])
    return os.path.isdir(path) or os.path.exists(f"{path}.py")


def import_ahead(tree: ast.Module) -> None:
    """Pays for the script's imports once, not in every run."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                try_import(alias.name)
        elif isinstance(node, ast.ImportFrom) and node.module:
            try_import(node.module)


def try_import(name: str) -> None:
    if not is_own(name):
        with contextlib.suppress(Exception):
            __import__(name)


def redirect(stdin: str, stdout: str, stderr: str) -> None:
    write = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    streams = (stdin, os.O_RDONLY), (stdout, write), (stderr, write)
    for target, (path, flags) in enumerate(streams):
        opened = os.open(path, flags, 0o600)
        # An earlier run may have closed the target, which is then the first free descriptor.
        if opened != target:
            os.dup2(opened, target)
            os.close(opened)


def run(code: types.CodeType) -> int:
    """One run, without the interpreter's teardown, which costs more. Gives the exit status."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    status = 0
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as request:
        status = int(request.code not in (None, 0))
    except BaseException:  # noqa: BLE001
        traceback.print_exc()
        status = 1
    if threading := sys.modules.get("threading"):
        while others := [thread for thread in threading.enumerate()[1:] if not thread.daemon]:
            others[0].join()
    atexit._run_exitfuncs()
    # Dropping the globals flushes the files that the script left open.
    vars(module).clear()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream is not None:
            with contextlib.suppress(Exception):
                stream.flush()
    return status


def serve_in_forks(code: types.CodeType, streams: list[str]) -> None:
    while os.read(0, 1):
        if os.fork() == 0:
            redirect(*streams)
            os._exit(run(code))
        status = os.wait()[1]
        os.write(1, b"%d\n" % (os.WEXITSTATUS(status) or status))


def serve_in_place(code: types.CodeType, streams: list[str]) -> None:
    requests = os.dup(0)
    replies = os.dup(1)
    limit = sys.getrecursionlimit()
    modules = set(sys.modules)
    while os.read(requests, 1):
        redirect(*streams)
        for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
            stream = open(descriptor, "w" if descriptor else "r", closefd=False)  # noqa: SIM115
            vars(sys).update({name: stream, f"__{name}__": stream})
        status = run(code)
        # A file that the script opened must not close its descriptor during the next run.
        sys.stdin = sys.stdout = sys.stderr = stream
        for name in [name for name in sys.modules if name not in modules and is_own(name)]:
            del sys.modules[name]
        gc.collect()
        sys.setrecursionlimit(limit)
        os.write(replies, b"%d\n" % status)


def load(script: str) -> types.CodeType:
    with open(script, "rb") as source:
        tree = ast.parse(source.read(), script)
    import_ahead(tree)
    return compile(tree, script, "exec", dont_inherit=True)


def main() -> None:
    script = sys.argv[1]
    streams = [os.environ[f"GRIDFALL_{name}"] for name in ("STDIN", "STDOUT", "STDERR")]
    sys.argv = [script]
    site.setquit()
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    # Installed packages make every fork slower, so they are set up only at need.
    if "GRIDFALL_EXTRAS" in os.environ:
        site.main()
    # Without `site`, nothing has imported the hooks.
    __import__("sitecustomize")
    sys.path.insert(0, SOURCE_FOLDER)
    code = load(script)
    # A collection in a fork would otherwise copy every page of the host's objects.
    gc.collect()
    getattr(gc, "freeze", gc.collect)()
    os.write(1, b"0\n")
    (serve_in_forks if hasattr(os, "fork") else serve_in_place)(code, streams)


main()
