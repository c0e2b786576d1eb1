"""Lets a program import only the standard library and its own modules, as on a judge.

It is saved as `sitecustomize`, which Python imports as it starts.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec, PathFinder

__import__("gridfall_files")

SOURCE_FOLDER = os.path.dirname(os.path.dirname(__file__))


def standard_folders() -> list[str]:
    """They come before those of installed packages, and of whatever those add."""
    for index, folder in enumerate(sys.path):
        if folder.endswith(("site-packages", "dist-packages")):
            return sys.path[:index]
    return sys.path[:]


class JudgesFinder(PathFinder):
    """It pays no heed to `sys.path`, to which a program could add."""

    folders = (SOURCE_FOLDER, *standard_folders())

    @classmethod
    def find_spec(
        cls, fullname: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(fullname, cls.folders if path is None else path)


if "GRIDFALL_EXTRAS" not in os.environ:
    sys.meta_path[:] = [BuiltinImporter, FrozenImporter, JudgesFinder]
