#!/usr/bin/env python3
"""Time `gridfall judge` on right C and C++ programs, and exit 1 if its own share is over a target.

Its share is the CPU time of all processes, less that of compiling and of the program's own work.
Starting the program counts as gridfall's. Needs g++, cargo and a Unix.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Job, Timer

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
TESTED = ROOT / "crates/gridfall/tests/stress/programs"
PROGRAMS = {
    "mineral": TESTED / "mineral.cpp",
    "mineral2": TESTED / "mineral.cpp",
    "bricks": HERE / "baseline_bricks.cpp",
    "puyo": TESTED / "puyo.cpp",
    "shark": TESTED / "shark.cpp",
    "2048": TESTED / "tiles.cpp",
    "2048-hard": HERE / "baseline_2048.cpp",
    "monomino": HERE / "plain_monomino.cpp",
    "monomino-hard": HERE / "plain_monomino_hard.cpp",
    "blizzard": HERE / "plain_blizzard.cpp",
    "marbles": HERE / "plain_marbles.cpp",
}
TARGET_SECONDS = 1.5
RUNS = 3


def compile_time(timer: Timer, source: Path, binary: Path) -> float:
    job = Job(["g++", "-O2", "-static", "-o", str(binary), str(source)], "")
    return statistics.median(timer.once(job).cpu for _ in range(RUNS))


def own_work(timer: Timer, binary: Path, inputs: list[str]) -> float:
    """What the program takes on these inputs, beyond what starting it takes."""
    # The shortest input takes as long as starting does. It is timed by turns with the others.
    tiny = Job([str(binary)], min(inputs, key=len))
    jobs = (Job([str(binary)], text) for text in inputs)
    return max(0.0, sum(timer.once(job).cpu - timer.once(tiny).cpu for job in jobs))


def verdict_time(timer: Timer, gridfall: str, judge: str) -> float:
    run = timer.once(Job([gridfall, "judge", judge, str(PROGRAMS[judge]), "--json"], ""))
    verdict = json.loads(run.output)["results"][0]["verdict"]
    if verdict != "accepted":
        sys.exit(f"{judge}: {verdict}")
    return run.cpu


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridfall", help="the path of a release build")
    parser.add_argument("--beside", metavar="PATH", help="another build, to time by turns")
    parser.add_argument("--only", nargs="+", choices=PROGRAMS, default=PROGRAMS)
    args = parser.parse_args()
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        timer = Timer(Path(folder))
        sets = timer.folder / "sets"
        example = ["cargo", "run", "-q", "--example", "fixed_sets"]
        subprocess.run([*example, sets], cwd=ROOT, check=True)
        for judge in args.only:
            binary = timer.folder / judge
            compiling = compile_time(timer, PROGRAMS[judge], binary)
            inputs = (sets / judge).read_text().split("\0")[:-1:2]
            working = own_work(timer, binary, inputs)
            builds = [args.gridfall, *filter(None, [args.beside])]
            rounds = [[verdict_time(timer, build, judge) for build in builds] for _ in range(RUNS)]
            ours, *others = (statistics.median(times) for times in zip(*rounds, strict=True))
            share = ours - compiling - working
            missed |= share > TARGET_SECONDS
            line = f"{judge:14} {ours:5.2f} s - {compiling:.2f} - {working:.2f} = {share:.2f} s"
            print(line, *(f"(beside {other:.2f} s in all)" for other in others), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
