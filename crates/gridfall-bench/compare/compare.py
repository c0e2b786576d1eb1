#!/usr/bin/env python3
"""Time `gridfall solve` beside C++ baselines, and exit 1 if a target is missed.

Needs g++ and a Unix, and takes about three minutes.
"""

import argparse
import hashlib
import operator
import random
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from hard_2048 import FAMILIES, hard_boards
from hard_caves import ANSWERS, Game, bars, latch, snake, spiral, text_of
from inputs import BRICK_WEIGHTS, bricks_text, checkered_text, mineral_text
from timing import Job, Timer

# Work too large for the baselines is checked against these on seed 1.
FOURTEEN_BALLS = {"sparse": "95 77 66 100 43 99", "mixed": "0 0 0 6 0 25", "twos": "8 17 4 37 4 21"}
TWENTY_BALLS = {"sparse": "74 57 43 88 29 90", "mixed": "0 0 0 0 0 8", "twos": "1 4 0 18 0 12"}
CHECKERED = "42"
LARGE_CAVE_SHA256 = "27ac9519eabaec48"


@dataclass
class Bench(Timer):
    gridfall: str
    seed: int

    def ours(self, puzzle: str, text: str, threads: int = 1) -> Job:
        return Job([self.gridfall, "solve", puzzle, "--threads", str(threads)], text)

    def baseline(self, puzzle: str, text: str) -> Job:
        binary, source = self.folder / puzzle, Path(__file__).with_name(f"baseline_{puzzle}.cpp")
        if not binary.exists():
            subprocess.run(["g++", "-O2", "-static", "-o", binary, source], check=True)
        return Job([str(binary)], text)

    def speedup(self, puzzle: str, label: str, text: str, runs: int = 3) -> float:
        return self.ratio(label, self.baseline(puzzle, text), self.ours(puzzle, text), runs)

    def expect_bricks(self, label: str, text: str, expected: str) -> None:
        if self.once(self.ours("bricks", text)).output.split()[1::2] != expected.split():
            sys.exit(f"{label}: the answers are wrong")

    def against_seven_balls(self, kind: str, balls: int) -> float:
        seven, deep = (bricks_text(kind, 6, count, self.seed) for count in (7, balls))
        return self.ratio(kind, self.baseline("bricks", seven), self.ours("bricks", deep), 1)


def bricks_judge(bench: Bench) -> float:
    """baseline / gridfall, 2,000 walls of 12x15, 4 balls"""
    return geometric_mean(
        bench.speedup("bricks", kind, bricks_text(kind, 2000, 4, bench.seed))
        for kind in BRICK_WEIGHTS
    )


def bricks_deep(bench: Bench) -> float:
    """baseline with 7 balls / gridfall with 14 balls, the same 6 walls"""
    for kind, expected in FOURTEEN_BALLS.items():
        seven = bricks_text(kind, 6, 7, bench.seed)
        if (
            bench.once(bench.baseline("bricks", seven)).output
            != bench.once(bench.ours("bricks", seven)).output
        ):
            sys.exit(f"{kind}: the answers with 7 balls differ")
        bench.expect_bricks(kind, bricks_text(kind, 6, 14, 1), expected)
    return geometric_mean(bench.against_seven_balls(kind, 14) for kind in BRICK_WEIGHTS)


def bricks_deeper(bench: Bench) -> float:
    """baseline with 7 balls / gridfall with 20 balls, the same 6 walls, the worst kind"""
    for kind, expected in TWENTY_BALLS.items():
        bench.expect_bricks(kind, bricks_text(kind, 6, 20, 1), expected)
    return min(bench.against_seven_balls(kind, 20) for kind in BRICK_WEIGHTS)


def bricks_checkered(bench: Bench) -> float:
    """baseline with 7 balls / gridfall with 12 balls, 1s and 2s by turns"""
    bench.expect_bricks("checkered", checkered_text(12, 1), CHECKERED)
    seven, deep = (checkered_text(balls, bench.seed) for balls in (7, 12))
    return bench.ratio("checkered", bench.baseline("bricks", seven), bench.ours("bricks", deep), 3)


def bricks_threads(bench: Bench) -> float:
    """wall-clock time on one thread / on two, the worse of shallow and deep cases"""
    texts = {
        "many": bricks_text("twos", 20_000, 4, bench.seed),
        # The threads share one deep wall at a time. A single wall might be cleared at once.
        "deep": bricks_text("twos", 6, 18, bench.seed),
    }
    return min(
        bench.ratio(label, bench.ours("bricks", text), bench.ours("bricks", text, 2), 9, wall=True)
        for label, text in texts.items()
    )


def mineral_judge(bench: Bench) -> float:
    """gridfall solve / gridfall --version, 100x100, 100 throws, the worst shape"""
    idle = Job([bench.gridfall, "--version"], "")
    return max(
        bench.ratio(
            kind, bench.ours("mineral", mineral_text(kind, 100, 100, bench.seed)), idle, 101
        )
        for kind in ("porous", "solid", "slab")
    )


def mineral_large(bench: Bench) -> float:
    """baseline / gridfall, 1000x1000"""
    return geometric_mean(
        bench.speedup("mineral", kind, mineral_text(kind, 1000, throws, bench.seed))
        for kind, throws in (("porous", 100_000), ("solid", 100_000), ("slab", 500))
    )


def mineral_growth(bench: Bench) -> float:
    """gridfall on ten times the cells and throws / gridfall on 1000x1000 with 100,000 throws"""
    large, small = (
        bench.ours("mineral", mineral_text("porous", side, throws, bench.seed))
        for side, throws in ((3162, 1_000_000), (1000, 100_000))
    )
    digest = hashlib.sha256(bench.once(large).output.encode()).hexdigest()
    if bench.seed == 1 and not digest.startswith(LARGE_CAVE_SHA256):
        sys.exit("porous: the answer for the large cave is wrong")
    return bench.ratio("porous", large, small, 5)


def hard_cave(bench: Bench, draw: Callable[[int], Game], side: int) -> Job:
    job = bench.ours("mineral", text_of(draw(side)))
    digest = hashlib.sha256(bench.once(job).output.encode()).hexdigest()
    if not digest.startswith(ANSWERS[draw, side]):
        sys.exit(f"{draw.__name__}: the answer for {side}x{side} is wrong")
    return job


def mineral_worst(bench: Bench) -> float:
    """gridfall on the slowest hard cave / on a porous one, 1000x1000, up to 100,000 throws"""
    usual = bench.ours("mineral", mineral_text("porous", 1000, 100_000, bench.seed))
    return max(
        bench.ratio(draw.__name__, hard_cave(bench, draw, 1000), usual, 5)
        for draw in (bars, snake, latch, spiral)
    )


def mineral_worst_growth(bench: Bench) -> float:
    """gridfall on ten times the cells / on 1000x1000, where outlines are long"""
    return max(
        bench.ratio(draw.__name__, hard_cave(bench, draw, 3162), hard_cave(bench, draw, 1000), 5)
        for draw in (latch, spiral)
    )


def hard_2048_boards(bench: Bench) -> float:
    """baseline / gridfall, 20x20 with 10 moves, one board of each of six families"""
    texts = hard_boards(random.Random(bench.seed), len(FAMILIES))
    return geometric_mean(
        bench.ratio(family.__name__, bench.baseline("2048", text), bench.ours("2048-hard", text), 5)
        for family, text in zip(FAMILIES, texts, strict=True)
    )


def compare_peer(bench: Bench, puzzle: str, command: str) -> float:
    """another program / gridfall, on one input of the judge's largest size"""
    if puzzle == "bricks":
        texts = {kind: bricks_text(kind, 50, 4, bench.seed) for kind in BRICK_WEIGHTS}
    else:  # No porous cave: it is not legal input.
        texts = {kind: mineral_text(kind, 100, 100, bench.seed) for kind in ("solid", "slab")}
    return geometric_mean(
        bench.ratio(kind, Job(shlex.split(command), text), bench.ours(puzzle, text), 5)
        for kind, text in texts.items()
    )


TARGETS: list[tuple[Callable[[Bench], float], str, float]] = [
    (bricks_judge, ">=", 75),
    (bricks_deep, ">=", 100),
    (bricks_deeper, ">=", 5),
    (bricks_checkered, ">=", 3),
    (bricks_threads, ">=", 1.7),
    (mineral_judge, "<=", 1.3),
    (mineral_large, ">=", 400),
    (mineral_growth, "<=", 12),
    (mineral_worst, "<=", 10),
    (mineral_worst_growth, "<=", 15),
    (hard_2048_boards, ">=", 30),
]
HOLDS = {">=": operator.ge, "<=": operator.le}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridfall", help="the path of a release build")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only", nargs="+", choices=[measure.__name__ for measure, _, _ in TARGETS]
    )
    parser.add_argument(
        "--peer", nargs=2, metavar=("PUZZLE", "COMMAND"), help="time this program instead"
    )
    args = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.gridfall, args.seed)
        if args.peer:
            print(compare_peer.__doc__)
            print(f"peer {compare_peer(bench, *args.peer):.2f}")
            return 0
        for measure, sign, target in TARGETS:
            if not args.only or measure.__name__ in args.only:
                print(f"{measure.__name__}: {measure.__doc__}", flush=True)
                figure = measure(bench)
                missed |= not HOLDS[sign](figure, target)
                print(f"{measure.__name__} {figure:.2f} (target {sign} {target})\n")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
