"""Points the files that a program opens at the input and the output of its run.

What else it would do to a file of the user's, such as removing it, is left undone.
Import it, or run it, before the program and in the folder of the run.
"""

from __future__ import annotations

import builtins
import io
import os
from collections.abc import Callable

FOLDER = os.getcwd()
DATA_ENDINGS = (".txt", ".in", ".inp", ".out", ".dat", ".ans")
LOG_WORDS = ("log", "debug", "error", "trace", ".csv")
DEVICES = ("con", "conin$", "conout$", "nul", "")
CHANGES = "remove unlink rmdir mkdir rename replace truncate chmod utime link symlink"
real_open, real_os_open = builtins.open, os.open


def is_own(path: str) -> bool:
    """Whether a path is in the folder of the run."""
    return (os.path.abspath(path) + os.sep).startswith(FOLDER + os.sep)


def redirected(file: object, writes: bool, reads: bool) -> object:
    if not isinstance(file, (str, bytes, os.PathLike)):
        return file
    path = os.fsdecode(file)
    name = os.path.basename(path).lower()
    if name in DEVICES or path.startswith(("/dev/", "/proc/", "<")):
        return file
    if name.startswith("gridfall-") and not os.path.isabs(path):
        return file
    is_relative = not os.path.isabs(path) and not path.startswith("/")
    is_data = name.endswith(DATA_ENDINGS) or (is_relative and not name.endswith(".py"))
    if is_data and reads:
        # A path that was made from `__file__` names a folder that the user has never seen.
        is_in_scratch = path.startswith(os.path.dirname(FOLDER))
        with real_open(os.path.join(FOLDER, "gridfall-read.txt"), "a", encoding="utf-8") as names:
            print(os.path.basename(path) if is_in_scratch else path, file=names)
        return os.path.join(FOLDER, "gridfall-input.txt")
    if writes and (is_data or not is_own(path)):
        is_log = any(word in name for word in LOG_WORDS)
        own = os.path.join(FOLDER, "gridfall-log.txt" if is_log else "gridfall-output.txt")
        if reads:
            # The mode "r+" makes no file.
            real_open(own, "a").close()
        return own
    return file


def is_stdin(file: object) -> bool:
    """Windows has no such file."""
    return isinstance(file, (str, os.PathLike)) and os.fspath(file) in ("/dev/stdin", "dev/stdin")


def open_stream(file: object, mode: str = "r", *args: object, **named: object) -> object:
    writes = any(letter in mode for letter in "wax+")
    own = os.dup(0) if is_stdin(file) else redirected(file, writes, "r" in mode)
    if own is not file:
        # Before Python 3.10 pathlib passes an opener that ignores the path which it is given.
        named.pop("opener", None)
    return real_open(own, mode, *args, **named)  # type: ignore[call-overload]


def open_descriptor(path: object, flags: int, *args: object, **named: object) -> object:
    # `tempfile` makes new files with O_EXCL, and `shutil` opens folders.
    if not flags & os.O_EXCL and not named.get("dir_fd") and not os.path.isdir(str(path)):
        writes = bool(flags & (os.O_WRONLY | os.O_RDWR))
        own = redirected(path, writes, not flags & (os.O_WRONLY | os.O_CREAT | os.O_TRUNC))
        if own is not path and writes:
            flags |= os.O_CREAT
        path = own
    return real_os_open(path, flags, *args, **named)  # type: ignore[arg-type]


def only_in_folder(real: Callable[..., object]) -> Callable[..., None]:
    def change(*args: object, **named: object) -> None:
        paths = [os.fsdecode(arg) for arg in args if isinstance(arg, (str, bytes, os.PathLike))]
        # A path that goes with a folder's descriptor can lead anywhere.
        is_plain = all(value is None for name, value in named.items() if name.endswith("dir_fd"))
        if paths and is_plain and all(map(is_own, paths)):
            try:
                real(*args, **named)
            except OSError:
                # The file is in the user's folder, or has the hook's name, or its mode is fixed.
                return

    return change


class Hook:
    """Like a built-in, and unlike a function, it does not become a method in a class."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function

    def __call__(self, /, *args: object, **named: object) -> object:
        return self.function(*args, **named)


builtins.open = io.open = Hook(open_stream)  # type: ignore[assignment]
os.open = Hook(open_descriptor)  # type: ignore[assignment]
for function_name in CHANGES.split():
    if hasattr(os, function_name):
        setattr(os, function_name, Hook(only_in_folder(getattr(os, function_name))))
