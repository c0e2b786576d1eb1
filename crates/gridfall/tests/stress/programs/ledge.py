# Passes the samples and is right for `mineral`, but not for `mineral2`.
R, C = map(int, input().split())
grid = [list(input()) for _ in range(R)]
input()


def cluster(start):
    cells, seen = [start], {start}
    for r, c in cells:
        for y, x in (r + 1, c), (r, c - 1), (r, c + 1), (r - 1, c):
            if 0 <= y < R and 0 <= x < C and grid[y][x] == "x" and (y, x) not in seen:
                seen.add((y, x))
                cells.append((y, x))
    return sorted(cells)


def drop(cells):
    bottom = {c: r for r, c in cells}
    for r, c in cells:
        grid[r][c] = "."
    d = 0
    while all(r + d + 1 < R and grid[r + d + 1][c] == "." for c, r in bottom.items()):
        d += 1
    for r, c in cells:
        grid[r + d][c] = "x"


for turn, height in enumerate(input().split()):
    r = R - int(height)
    row = "".join(grid[r])
    c = row.rfind("x") if turn % 2 else row.find("x")
    if c >= 0:
        grid[r][c] = "."
        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= y < R and 0 <= x < C and grid[y][x] == "x":
                cells = cluster((y, x))
                if cells[-1][0] < R - 1:
                    drop(cells)
                    break

print("\n".join(map("".join, grid)))
