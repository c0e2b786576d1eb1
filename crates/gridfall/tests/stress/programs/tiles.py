n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def left(board):
    rows = []
    for row in board:
        tiles, out = [v for v in row if v], []
        while tiles:
            v = tiles.pop(0)
            if tiles and tiles[0] == v:
                v += tiles.pop(0)
            out.append(v)
        rows.append(out + [0] * (n - len(out)))
    return rows


def turn(board):
    return [list(row) for row in zip(*board[::-1])]


best = 0


def search(board, depth):
    global best
    top = max(map(max, board))
    best = max(best, top)
    if depth == 5 or top << (5 - depth) <= best:
        return
    for _ in range(4):
        moved = left(board)
        if moved != board:
            search(moved, depth + 1)
        board = turn(board)


search(start, 0)
print(best)
