"""Runs a script again and again in Pyodide, which has no fork.

What it has to tell goes into files, so that no Python object is ever held from outside, and the
interpreter's memory can be put back as it was.
"""

import atexit
import contextlib
import io
import json
import os
import sys
import threading
import types
from pathlib import Path

SCRIPT = "/work/main.py"
RECURSION_LIMIT = 1000
# What the host itself takes of that, with one to spare.
OWN_FRAMES = 5
MOST_FRAMES_SHOWN = 2
WRITE = os.O_WRONLY
STREAMS = ("/work/stdin", os.O_RDONLY), ("/dev/stdout", WRITE), ("/dev/stderr", WRITE)

code: types.CodeType
lines: list[str]


class ProcessExit(SystemExit):
    """It ends the script, even from a thread."""


def tell(value: object) -> None:
    Path("/work/run/gridfall-told").write_text(json.dumps(value))


def prepare(name: str, minor: str) -> None:
    """Tells the facts that `check.py` finds, or else why the script does not compile."""
    global code, lines
    source = Path(SCRIPT).read_text()
    lines = source.split("\n")
    try:
        code = compile(source, name, "exec")
    except SyntaxError as error:
        import traceback

        tell({"complaints": "".join(traceback.format_exception_only(error))})
        return
    sys.argv = ["check.py", SCRIPT, *minor.split()]
    with contextlib.redirect_stdout(io.StringIO()) as found:
        exec(Path("/work/check.py").read_text(), {})  # noqa: S102
    sys.argv = [name]
    facts = found.getvalue().splitlines()
    # Imports are paid for once, not in every run.
    for fact in facts:
        if fact.startswith("import "):
            with contextlib.suppress(Exception):
                __import__(fact.removeprefix("import "))
    tell({"facts": facts})


def open_streams() -> None:
    """The last run may have closed any of them."""
    for target, (path, flags) in enumerate(STREAMS):
        opened = os.open(path, flags)
        if opened != target:
            os.dup2(opened, target)
            os.close(opened)
    for target, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(target, "w" if target else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def trace(error: BaseException) -> str:
    """The script's innermost frames. Importing `traceback` would take longer than many runs."""
    frames = []
    step = error.__traceback__
    while step:
        place, line = step.tb_frame.f_code, step.tb_lineno
        if place.co_filename == code.co_filename and line:
            where = f'File "{place.co_filename}", line {line}, in {place.co_name}'
            frames.append(f"{where}\n    {lines[line - 1].strip()}\n")
        step = step.tb_next
    return f"\n{''.join(frames[-MOST_FRAMES_SHOWN:])}{type(error).__name__}: {error}\n"


def lacking(error: BaseException) -> str | None:
    """The module that a judge has and a browser has not, if that is what the error is about."""
    module = error.name if isinstance(error, ModuleNotFoundError) else None
    return module if module in sys.stdlib_module_names or module == "__pypy__" else None


def run_thread(thread: threading.Thread) -> None:
    """What ends a thread does not end the script."""
    try:
        thread.run()
    except ProcessExit:
        raise
    except SystemExit:
        return
    except Exception as error:
        if lacking(error):
            raise
        os.write(2, f"Exception in thread {thread.name}:{trace(error)}".encode(errors="replace"))


def exit_process(status: int) -> None:
    raise ProcessExit(status)


def run() -> None:
    """Tells how the script ended, unless with success."""
    open_streams()
    sys.setrecursionlimit(RECURSION_LIMIT + OWN_FRAMES)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = SCRIPT
    last_words = ""
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as request:
        if isinstance(request.code, int):
            tell({"status": request.code & 0xFF})
        elif request.code is not None:
            last_words = f"{request.code}\n"
            tell({"status": 1})
    except BaseException as error:  # noqa: BLE001
        last_words = trace(error)
        tell({"exception": type(error).__name__, "lacking": lacking(error)})
    atexit._run_exitfuncs()
    # Dropping the globals flushes the files that the script left open.
    vars(module).clear()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream is not None:
            with contextlib.suppress(Exception):
                stream.flush()
    with contextlib.suppress(OSError):
        os.write(2, last_words.encode(errors="replace"))


# Solutions start a thread only for its stack, and a browser's Python has none to start.
for owner, name, stand_in in [
    (threading.Thread, "start", run_thread),
    (threading.Thread, "join", lambda *_, **__: None),
    (threading, "stack_size", lambda *_: 0),
    (os, "_exit", exit_process),
]:
    setattr(owner, name, stand_in)
# Solutions for PyPy import this to tune it.
sys.modules["pypyjit"] = types.ModuleType("pypyjit")
vars(sys.modules["pypyjit"]).update(set_param=lambda *_, **__: None)
# As under the command, a temporary file is the program's own.
os.environ["TMPDIR"] = os.getcwd()
atexit._clear()
