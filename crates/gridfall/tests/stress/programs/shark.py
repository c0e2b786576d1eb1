from collections import deque

BLACK, RAINBOW, EMPTY = -1, 0, -2
N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]


def group_at(r, c, seen):
    seen[r][c] = True
    coloured, rainbows, queue = [(r, c)], [], deque([(r, c)])
    while queue:
        y, x = queue.popleft()
        for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= ny < N and 0 <= nx < N and not seen[ny][nx]:
                if board[ny][nx] not in (RAINBOW, board[r][c]):
                    continue
                seen[ny][nx] = True
                queue.append((ny, nx))
                (rainbows if board[ny][nx] == RAINBOW else coloured).append((ny, nx))
    for y, x in rainbows:
        seen[y][x] = False
    return coloured, rainbows


def fall():
    for c in range(N):
        free = N - 1
        for r in range(N - 1, -1, -1):
            if board[r][c] == BLACK:
                free = r - 1
            elif board[r][c] != EMPTY:
                board[r][c], board[free][c] = board[free][c], board[r][c]
                free -= 1


score = 0
while True:
    seen = [[False] * N for _ in range(N)]
    groups = []
    for r in range(N):
        for c in range(N):
            if board[r][c] > 0 and not seen[r][c]:
                coloured, rainbows = group_at(r, c, seen)
                cells = coloured + rainbows
                if len(cells) >= 2:
                    groups.append((len(cells), len(rainbows), min(coloured), cells))
    if not groups:
        break
    cells = max(groups)[-1]
    score += len(cells) ** 2
    for r, c in cells:
        board[r][c] = EMPTY
    fall()
    board = [list(row) for row in zip(*board)][::-1]
    fall()
print(score)
