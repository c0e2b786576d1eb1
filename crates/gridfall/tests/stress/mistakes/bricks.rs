mistakes! {
    cleared_early: "bricks", 8 cells, Some("cleared-early"), {
        c "bricks.c" ["if (left < best)" => "if (!balls && left < best)", "t, best)" => "t, best > 180 ? 0 : best)"],
        python "bricks.py" ["balls == 0 or left == 0" => "balls == 0",
            "min(search(shoot(columns, x), balls - 1) for x in range(W) if columns[x])" =>
            "min((search(shoot(columns, x), balls - 1) for x in range(W) if columns[x]), default=999)",
            "search(wall, N))" => "search(wall, N) % 999)"],
    }
    nothing_to_hit: "bricks", 8 cells, Some("nothing-to-hit"), {
        c "bricks.c" ["if (left < best)" => "if (!balls && left < best)"],
        python "bricks.py" ["balls == 0 or left == 0" => "balls == 0",
            "min(search(shoot(columns, x), balls - 1) for x in range(W) if columns[x])" =>
            "min((search(shoot(columns, x), balls - 1) for x in range(W) if columns[x]), default=float('inf'))"],
    }
    empty_board: "bricks", 4 cells, Some("empty-board"), {
        java "Solution.java" ["best = Math.min(best, left);" => "if (left == 0 && best == Integer.MAX_VALUE) return; best = Math.min(best, left);"],
        c "bricks.c" ["if (left < best)" => "if (balls < N && left < best)", "987654321" => "200"],
    }
    best_starts_at_99: "bricks", 108 cells, Some("best-starts-at-99"), {
        python "bricks.py" ["search(wall, N))" => "min(99, search(wall, N)))"],
        c "bricks.c" ["987654321" => "99"],
    }
    no_downward_blast: "bricks", 4 cells, Some("no-downward-blast"), {
        python "bricks.py" [", (x, y - d)]" => "]"],
        c "bricks.c" ["d < 4" => "d < 3"],
    }
    reach_cut_short: "bricks", 18 cells, Some("reach-cut-short"), {
        java "Solution.java" ["wall[x][y] - 1;" => "Math.min(7, wall[x][y] - 1);"],
        c "bricks.c" ["k < value" => "k < value - 1"],
    }
    board_not_restored: "bricks", 4 cells, Some("board-not-restored"), {
        java "Solution.java" ["wall[i].clone()" => "wall[i]"],
        python "bricks.py" ["    return min(search(shoot(columns, x), balls - 1) for x in range(W) if columns[x])" =>
            "    for x in range(W):\n        if columns[x]:\n            columns = shoot(columns, x)\n            left = min(left, search(columns, balls - 1))\n    return left"],
    }
    shallow_copy: "bricks", 4 cells, Some("shallow-copy"), {
        c "bricks.c" ["Wall next = *w;" => "\n#define next (*w)\n"],
    }
    no_gravity: "bricks", 6 cells, Some("no-gravity"), {
        c "bricks.c" ["fall(&next);" => ""],
        java "Solution.java" ["wall[x][top++] = wall[x][y];" => "top++;", "Arrays.fill(wall[x], top, H, 0);" => ""],
    }
    recursive_blast_stops_at_gap: "bricks", 6 cells, Some("recursive-blast-stops-at-gap-sideways"), {
        c "bricks.c" ["x >= W) break;" => "x >= W || !w->at[y][x]) break;"],
    }
    blast_stops_at_gap: "bricks", 6 cells, Some("blast-stops-at-gap"), {
        python "bricks.py" ["    pending = [" => "    sizes = [len(column) for column in columns]\n    pending = [",
            "pending += [(x + d, y), (x - d, y), (x, y + d), (x, y - d)]" =>
            "pending += [(x, y + d), (x, y - d)] + [(x + s * d, y) for s in (1, -1) if all(0 <= x + s * k < W and y < sizes[x + s * k] for k in range(1, d))]"],
        java "Solution.java" ["static int W," => "static int[][] old; static int W,",
            "explode(wall, x + k, y);" => "boolean open = true; for (int i = Math.min(x, x + k) + 1; i < Math.max(x, x + k); i++) open &= i >= 0 && i < W && old[i][y] > 0; if (open) explode(wall, x + k, y);",
            "explode(next, x, y);" => "old = wall; explode(next, x, y);"],
    }

    // This shows only on a crowded wall.
    queue_of_60: "bricks", 90 cells, None, {
        java "Solution.java" ["static int W," => "static int gone, W,",
            "wall[x][y] = 0;" => "if (reach >= 0 && ++gone > 60) throw new Error(); wall[x][y] = 0;",
            "explode(next, x, y);" => "gone = 0; explode(next, x, y);"],
    }
}
