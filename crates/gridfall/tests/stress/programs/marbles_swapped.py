rows, columns = map(int, input().split())
board = [input() for _ in range(rows)]
start = tuple(divmod("".join(board).index(marble), columns) for marble in "RB")


def roll(place, down, right):
    (row, column), steps = place, 0
    while board[row][column] != "O" and board[row + down][column + right] != "#":
        row, column, steps = row + down, column + right, steps + 1
    return (row, column), steps


def fewest_tilts():
    level, seen = [start], {start}
    for tilts in range(1, 11):
        following = []
        for old_red, old_blue in level:
            for down, right in (0, 1), (0, -1), (1, 0), (-1, 0):
                red, red_steps = roll(old_red, down, right)
                blue, blue_steps = roll(old_blue, down, right)
                if board[blue[0]][blue[1]] == "O":
                    continue
                if board[red[0]][red[1]] == "O":
                    return tilts
                if red == blue and red_steps > blue_steps:
                    red = red[0] - down, red[1] - right
                elif red == blue:
                    blue = blue[0] - down, blue[1] - right
                # Wrong: with the marbles swapped, it is another position.
                if (red, blue) not in seen and (blue, red) not in seen:
                    seen.add((red, blue))
                    following.append((red, blue))
        level = following
    return -1


print(fewest_tilts())
