"""Points the files that a program opens at the input and the output of its run.

Import it, or run it, before the program and in the folder of the run.
"""

import builtins
import io
import os

FOLDER = os.getcwd()
DATA_ENDINGS = (".txt", ".in", ".inp", ".out", ".dat", ".ans")
real_open = builtins.open


def is_data(path: str) -> bool:
    """A relative path is one of the program's data files, as is any with such an ending."""
    is_relative = not os.path.isabs(path) and not path.startswith(("/", "<", "CON"))
    return path.lower().endswith(DATA_ENDINGS) or (is_relative and not path.endswith(".py"))


def redirected(file: object, mode: str) -> object:
    if not isinstance(file, (str, bytes, os.PathLike)):
        return file
    path = os.fsdecode(file)
    if path in ("/dev/stdin", "dev/stdin"):
        # Windows has no such file.
        return os.dup(0)
    if not is_data(path):
        return file
    if set(mode) & set("wax"):
        return os.path.join(FOLDER, "gridfall-output.txt")
    # A path that was made from `__file__` names a folder that the user has never seen.
    is_in_scratch = path.startswith(os.path.dirname(FOLDER))
    with real_open(os.path.join(FOLDER, "gridfall-read.txt"), "a", encoding="utf-8") as names:
        print(os.path.basename(path) if is_in_scratch else path, file=names)
    return os.path.join(FOLDER, "gridfall-input.txt")


class Open:
    """Like the built-in, and unlike a function, it does not become a method in a class."""

    def __call__(self, file: object, mode: str = "r", *args: object, **named: object) -> object:
        return real_open(redirected(file, mode), mode, *args, **named)  # type: ignore[call-overload]


builtins.open = io.open = Open()  # type: ignore[assignment]
