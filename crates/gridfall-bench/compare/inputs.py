"""Seeded inputs for the comparison."""

import random

BRICK_WEIGHTS = {  # how often each value from 1 to 9 is drawn
    "sparse": [85, 9, 4, 1, 1, 0, 0, 0, 0],
    "mixed": [70, 15, 7, 3, 1, 1, 1, 1, 1],
    "twos": [55, 45, 0, 0, 0, 0, 0, 0, 0],
}


def bricks_text(kind: str, cases: int, balls: int, seed: int) -> str:
    rng, lines = random.Random(seed), [str(cases)]
    for _ in range(cases):
        lines.append(f"{balls} 12 15")
        heights = [rng.randint(11, 15) for _ in range(12)]
        for y in range(14, -1, -1):
            values = rng.choices("123456789", BRICK_WEIGHTS[kind], k=12)
            lines.append(
                " ".join(v if y < h else "0" for v, h in zip(values, heights, strict=True))
            )
    return "\n".join(lines) + "\n"


def checkered_text(balls: int, seed: int) -> str:
    """One full wall of 1s and 2s by turns, with four cells drawn again."""
    rng = random.Random(seed)
    rows = [[1 + (x + y) % 2 for x in range(12)] for y in range(15)]
    for _ in range(4):
        rows[rng.randrange(15)][rng.randrange(12)] = rng.randint(1, 2)
    return f"1\n{balls} 12 15\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)


def porous_rows(side: int, rng: random.Random) -> list[str]:
    """Noise at 65%, less whatever does not reach the floor."""
    stride = side + 2
    cells = bytearray(stride * stride)
    for y in range(1, side + 1):
        cells[y * stride + 1 : y * stride + 1 + side] = bytes(
            rng.random() < 0.65 for _ in range(side)
        )
    stack = [i for i in range(stride, 2 * stride) if cells[i]]
    while stack:
        i = stack.pop()
        cells[i] = 2
        stack.extend(j for j in (i + 1, i - 1, i + stride, i - stride) if cells[j] == 1)
    letters = bytes.maketrans(b"\0\1\2", b"..x")
    return [
        cells[y * stride + 1 : (y + 1) * stride - 1].translate(letters).decode()
        for y in range(side, 0, -1)
    ]


def mineral_text(kind: str, side: int, throws: int, seed: int) -> str:
    rng = random.Random(seed)
    if kind == "slab":  # half the cave on a stalk; every throw cuts the stalk
        stalk = rng.randrange(side)
        rows = ["x" * side] * (side // 2) + ["." * stalk + "x" + "." * (side - stalk - 1)] * (
            side - side // 2
        )
        heights = [1] * throws
    else:
        rows = porous_rows(side, rng) if kind == "porous" else ["x" * side] * side
        heights = [rng.randint(1, side) for _ in range(throws)]
    return "\n".join([f"{side} {side}", *rows, str(throws), " ".join(map(str, heights))]) + "\n"
