"""Runs a script again and again, each time in a fork of this interpreter.

Usage: python -S host.py SCRIPT STDIN STDOUT STDERR. Each line read asks for a run,
and each line written is the exit status of one.
"""

import ast
import atexit
import contextlib
import gc
import os
import site
import sys
import types

# What the host itself takes of the recursion limit, with one to spare.
OWN_FRAMES = 5


def import_ahead(tree: ast.Module) -> None:
    """Pays for the script's imports once, not in every run."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                try_import(alias.name)
        elif isinstance(node, ast.ImportFrom) and node.module:
            try_import(node.module)


def try_import(name: str) -> None:
    """Installed packages make every fork slower, so they are set up only at need."""
    with contextlib.suppress(Exception):
        try:
            __import__(name)
        except ImportError:
            site.main()
            __import__(name)


def serve() -> None:
    """Answers requests, and returns only in a fork."""
    while os.read(0, 1):
        if os.fork() == 0:
            return
        status = os.wait()[1]
        os.write(1, b"%d\n" % (os.WEXITSTATUS(status) or status))
    sys.exit()


def redirect(stdin: str, stdout: str, stderr: str) -> None:
    write = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    streams = (stdin, os.O_RDONLY), (stdout, write), (stderr, write)
    for target, (path, flags) in enumerate(streams):
        opened = os.open(path, flags, 0o600)
        os.dup2(opened, target)
        os.close(opened)


class Run:
    """One run. It ends without the interpreter's teardown, which costs more."""

    def __init__(self, script: str) -> None:
        self.status = 0
        self.module = types.ModuleType("__main__")
        self.module.__file__ = os.path.abspath(script)

    def start(self, code: types.CodeType) -> None:
        # Registered first, it runs last: after the script's threads and handlers.
        atexit.register(self.finish)
        sys.modules["__main__"] = self.module
        try:
            exec(code, vars(self.module))  # noqa: S102
        except SystemExit as request:
            self.status = int(request.code not in (None, 0))
        except BaseException:
            self.status = 1
            raise

    def finish(self) -> None:
        # Dropping the globals flushes the files that the script left open.
        vars(self.module).clear()
        for stream in sys.stdout, sys.__stdout__, sys.stderr:
            if stream is not None:
                with contextlib.suppress(Exception):
                    stream.flush()
        os._exit(self.status)


def load(script: str) -> types.CodeType:
    with open(script, "rb") as source:
        tree = ast.parse(source.read(), script)
    import_ahead(tree)
    return compile(tree, script, "exec")


def main() -> None:
    script, *streams = sys.argv[1:]
    sys.argv = [script]
    site.setquit()
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    code, run = load(script), Run(script)
    # Without `site`, nothing has imported the hook on files.
    try_import("sitecustomize")
    # A collection in a fork would otherwise copy every page of the host's objects.
    gc.collect()
    getattr(gc, "freeze", gc.collect)()
    serve()
    redirect(*streams)
    run.start(code)


main()
