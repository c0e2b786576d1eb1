"""Says what a source holds that matters to a judge, a line for each fact.

Usage: python check.py SOURCE [MINOR], where the judge has Python 3.MINOR.
A source that does not compile ends it with an error.
"""

from __future__ import annotations

import ast
import builtins
import sys
from collections.abc import Iterator

# What solutions use of the newer library, and the minor version that brought it.
NEWER_NAMES = {
    "math.comb": 8,
    "math.dist": 8,
    "math.isqrt": 8,
    "math.perm": 8,
    "math.prod": 8,
    "functools.cache": 9,
    "math.lcm": 9,
    "itertools.pairwise": 10,
    "itertools.batched": 12,
}
NEWER_METHODS = {"removeprefix": 9, "removesuffix": 9, "bit_count": 10}
GENERIC_SINCE_9 = {"list", "dict", "set", "tuple", "deque"}
PROCESS_NAMES = {
    "subprocess",
    "multiprocessing",
    "concurrent.futures.ProcessPoolExecutor",
    "os.fork",
    "os.popen",
    "os.system",
    "os.posix_spawn",
    "os.spawnl",
    "os.spawnv",
}
PYPY_MODULES = {"pypyjit", "__pypy__"}


def dotted(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def imported(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module:
        return [node.module] + [f"{node.module}.{alias.name}" for alias in node.names]
    return []


def defined(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return node.id
    if isinstance(node, ast.arg):
        return node.arg
    return node.name if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else None


def evaluated_annotations(nodes: list[ast.AST]) -> Iterator[ast.AST]:
    """Those of local variables are never evaluated, nor any after a future import."""
    if any("__future__.annotations" in imported(node) for node in nodes):
        return
    for node in nodes:
        if isinstance(node, ast.Module):
            yield from (line.annotation for line in node.body if isinstance(line, ast.AnnAssign))
        elif isinstance(node, ast.arg) and node.annotation:
            yield node.annotation
        elif isinstance(node, ast.FunctionDef) and node.returns:
            yield node.returns


def too_new(text: bytes, nodes: list[ast.AST], own: set[str | None], minor: int) -> Iterator[str]:
    """Gives the line and the name of each thing that Python 3.`minor` lacks."""
    if sys.version_info[1] <= minor:
        return
    try:
        ast.parse(text, feature_version=(3, minor))
    except SyntaxError as error:
        yield f"{error.lineno}: {error.msg}"
    for node in nodes:
        names = [
            name for name in [*imported(node), dotted(node)] if NEWER_NAMES.get(name, 0) > minor
        ]
        if isinstance(node, ast.Attribute) and node.attr not in own:
            names += [node.attr] * (NEWER_METHODS.get(node.attr, 0) > minor)
        # PyPy's parser lets this pass, whichever version it is asked for.
        names += [":="] * (isinstance(node, ast.NamedExpr) and minor < 8)
        yield from (f"{getattr(node, 'lineno', 0)}: {name}" for name in names)
    for annotation in evaluated_annotations(nodes):
        for node in ast.walk(annotation):
            if (
                isinstance(node, ast.Subscript)
                and dotted(node.value) in GENERIC_SINCE_9
                and minor < 9
            ):
                yield f"{node.lineno}: {dotted(node.value)}[...]"


def facts(path: str, minor: int | None) -> Iterator[str]:
    with open(path, "rb") as source:
        text = source.read()
    compile(text, path, "exec", dont_inherit=True)
    tree = ast.parse(text)
    nodes = list(ast.walk(tree))
    own = {defined(node) for node in nodes}
    for node in nodes:
        yield from (f"import {name.split('.')[0]}" for name in imported(node))
        names = PROCESS_NAMES.intersection([*imported(node), dotted(node)])
        yield from (f"starts-processes {name}" for name in names)
        if isinstance(node, ast.Name) and node.id not in own and hasattr(builtins, node.id):
            yield f"builtin {node.id}"
    # An import inside `try` or `if` may be one that the program can do without.
    for statement in tree.body:
        yield from (f"needs-pypy {name}" for name in PYPY_MODULES.intersection(imported(statement)))
    if minor is not None:
        yield from (f"too-new {path}:{what}" for what in too_new(text, nodes, own, minor))


sys.tracebacklimit = 0
print(*dict.fromkeys(facts(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else None)), sep="\n")
