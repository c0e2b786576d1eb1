"""Caves of n x n in which large pieces fall again and again, or outlines are long."""

import random
from collections.abc import Callable

Game = tuple[list[str], list[int]]  # rows from the top, and heights


def bars(n: int) -> Game:
    """Columns from floor to roof with gaps between them. Every throw drops one by a row."""
    return [("x." * n)[:n]] * n, [1] * (n * n // 10)


def snake(n: int) -> Game:
    """An upright snake on one stalk, which every throw cuts."""
    top = [("xxx." * n)[:n]] + [("x." * n)[:n]] * (n // 2 - 2) + [("x.xx" * n)[:n]]
    return top + ["x" + "." * (n - 1)] * (n - len(top)), [1] * (n - len(top))


def latch(n: int) -> Game:
    """A single cell falls and closes a long ring, and a later stick opens it again."""
    cave = [["."] * n for _ in range(n)]  # from the floor up
    last = (n - 3) // 4 * 4 + 2
    for x in range(2, last + 1, 2):
        for y in range(2, n - 1):
            cave[y][x] = "x"
        if x < last:
            cave[n - 2 if x % 4 == 2 else 2][x + 1] = "x"
    cave[0][0] = cave[1][0] = cave[2][0] = cave[2][1] = cave[0][last] = cave[1][last] = "x"
    heights = []
    for y in range(5, n - 3, 3):
        cave[y][0] = cave[y][1] = cave[y + 1][0] = "x"
        heights += [3, n, y + 1, n]
    return ["".join(row) for row in reversed(cave)], heights


def spiral(n: int) -> Game:
    """One strand wound from the edge to the middle, and throws at random heights."""
    cave, y, x = [["."] * n for _ in range(n)], n - 1, 0
    cave[y][x] = "x"
    lengths = [n - 1, n - 1] + [k for k in range(n - 3, 0, -2) for _ in range(2)]
    for turn, length in enumerate(lengths):
        dy, dx = [(-1, 0), (0, 1), (1, 0), (0, -1)][turn % 4]
        for _ in range(length):
            y, x = y + dy, x + dx
            cave[y][x] = "x"
    rng = random.Random(1)
    return ["".join(row) for row in cave], [rng.randint(1, n) for _ in range(n * n // 10)]


# The start of the SHA-256 of each answer, as the baseline takes too long for these.
ANSWERS: dict[tuple[Callable[[int], Game], int], str] = {
    (bars, 1000): "188cce980922",
    (snake, 1000): "01021b482125",
    (latch, 1000): "c3ae56ebd727",
    (spiral, 1000): "7953b5f3fe63",
    (latch, 3162): "02a4e4afa4b3",
    (spiral, 3162): "c86c9d5fbacd",
}


def text_of(game: Game) -> str:
    rows, heights = game
    lines = [f"{len(rows)} {len(rows[0])}", *rows, str(len(heights)), " ".join(map(str, heights))]
    return "\n".join(lines) + "\n"
