import sys

input = sys.stdin.readline


def shoot(columns, x):
    columns = [column[:] for column in columns]
    pending = [(x, len(columns[x]) - 1)]
    while pending:
        x, y = pending.pop()
        if 0 <= x < len(columns) and 0 <= y < len(columns[x]):
            value, columns[x][y] = columns[x][y], 0
            for d in range(1, value):
                pending += [(x + d, y), (x - d, y), (x, y + d), (x, y - d)]
    return [[v for v in column if v] for column in columns]


def search(columns, balls):
    left = sum(map(len, columns))
    if balls == 0 or left == 0:
        return left
    return min(search(shoot(columns, x), balls - 1) for x in range(W) if columns[x])


for t in range(1, int(input()) + 1):
    N, W, H = map(int, input().split())
    rows = [list(map(int, input().split())) for _ in range(H)]
    wall = [[v for v in column if v] for column in zip(*rows[::-1])]
    print(f"#{t}", search(wall, N))
