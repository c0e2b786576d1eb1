from collections import deque

field = [list(input()) for _ in range(12)]


def group_at(r, c, seen):
    seen[r][c] = True
    group, queue = [(r, c)], deque([(r, c)])
    while queue:
        y, x = queue.popleft()
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < 12 and 0 <= nx < 6 and not seen[ny][nx] and field[ny][nx] == field[r][c]:
                seen[ny][nx] = True
                group.append((ny, nx))
                queue.append((ny, nx))
    return group


def fall():
    for c in range(6):
        column = [field[r][c] for r in range(12) if field[r][c] != "."]
        column = ["."] * (12 - len(column)) + column
        for r in range(12):
            field[r][c] = column[r]


steps = 0
while True:
    seen = [[False] * 6 for _ in range(12)]
    popped = 0
    for r in range(12):
        for c in range(6):
            if field[r][c] != "." and not seen[r][c]:
                group = group_at(r, c, seen)
                if len(group) >= 4:
                    popped += 1
                    for y, x in group:
                        field[y][x] = "."
    if not popped:
        break
    fall()
    steps += 1
print(steps)
