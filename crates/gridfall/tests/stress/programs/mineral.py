import sys

input = sys.stdin.readline
R, C = map(int, input().split())
cave = {(R - r, c) for r in range(R) for c, ch in enumerate(input()) if ch == "x"}
input()


def fill(cell, seen):
    stack = [cell]
    seen.add(cell)
    while stack:
        h, c = stack.pop()
        for near in (h + 1, c), (h - 1, c), (h, c + 1), (h, c - 1):
            if near in cave and near not in seen:
                seen.add(near)
                stack.append(near)


side = 0
for height in map(int, input().split()):
    row = [c for c in range(C) if (height, c) in cave]
    side = 1 - side
    if not row:
        continue
    cave.remove((height, row[0] if side else row[-1]))
    held = set()
    for c in range(C):
        if (1, c) in cave and (1, c) not in held:
            fill((1, c), held)
    loose = cave - held
    while loose and all(h > 1 and (h - 1, c) not in held for h, c in loose):
        loose = {(h - 1, c) for h, c in loose}
    cave = held | loose

for h in range(R, 0, -1):
    print("".join("x" if (h, c) in cave else "." for c in range(C)))
