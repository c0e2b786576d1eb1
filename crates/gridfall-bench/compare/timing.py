"""Times two commands by turns, so that a noisy machine treats both alike."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Job(NamedTuple):
    command: list[str]
    text: str


class Run(NamedTuple):
    cpu: float
    wall: float
    output: str


@dataclass
class Timer:
    folder: Path

    def once(self, job: Job) -> Run:
        given, printed = self.folder / "in", self.folder / "out"
        given.write_text(job.text)
        with given.open() as stdin, printed.open("w") as stdout:
            started = time.perf_counter()
            child = subprocess.Popen(
                job.command, stdin=stdin, stdout=stdout, stderr=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - started
        if status:
            sys.exit(f"failed: {' '.join(job.command)}")
        return Run(usage.ru_utime + usage.ru_stime, wall, printed.read_text())

    def ratio(self, label: str, top: Job, bottom: Job, runs: int, *, wall: bool = False) -> float:
        """Median CPU time of `top` over that of `bottom`. On the same input they must agree.

        With `wall`, the shortest wall-clock times instead: a shared machine often lends less than
        two whole cores.
        """
        pairs = [(self.once(top), self.once(bottom)) for _ in range(runs)]
        if top.text == bottom.text and any(a.output.split() != b.output.split() for a, b in pairs):
            sys.exit(f"{label}: the answers differ")
        times = [[run.wall if wall else run.cpu for run in pair] for pair in pairs]
        pick = min if wall else statistics.median
        a, b = (pick(pair[side] for pair in times) for side in (0, 1))
        print(f"  {label:8} {a * 1e3:10.2f} ms / {b * 1e3:9.2f} ms = {a / b:7.2f}", flush=True)
        return a / b
