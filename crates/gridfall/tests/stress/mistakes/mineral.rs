mistakes! {
    inner_ledge: "mineral2", 35 cells, Some("inner-ledge"), {
        python "ledge.py" [],
        cpp "mineral.cpp" ["int drop = R;" => "int drop = R, done[102] = {};",
            "int below = r + 1;" => "if (done[c]++) continue; int below = r + 1;"],
    }
    ledge_above_own_cells: "mineral2", 40 cells, Some("ledge-above-own-cells"), {
        cpp "mineral.cpp" ["int drop = R;" => "int drop = R, done[102] = {};",
            "int below = r + 1;" => "if (done[c] |= map[r + 1][c] == 'x') continue; int below = r + 1;"],
        python "ledge.py" ["bottom = {c: r for r, c in cells}" =>
            "own = set(cells); solid = {c: r for r, c in cells if (r + 1, c) in own}",
            "for c, r in bottom.items()" => "for r, c in cells if r > solid.get(c, -1)"],
    }
    bottom_row_only: "mineral", 8 cells, Some("bottom-row-only"), {
        rust "mineral.rs" ["r == d || held[r - d - 1][c] == b'x'" =>
            "r == loose[0].0 && (r == d || held[r - d - 1][c] == b'x')"],
        python "mineral.py" ["not in held for h, c in loose)" => "not in held for h, c in loose if h == min(loose)[0])"],
    }
    taller_than_wide: "mineral", 4 cells, Some("taller-than-wide"), {
        java "Main.java" ["r < R && c >= 0" => "r < C && r < R && c >= 0"],
        python "ledge.py" ["if 0 <= y < R and 0 <= x < C and grid[y][x] == \"x\" and" =>
            "if 0 <= y < min(R, C) and 0 <= x < C and grid[y][x] == \"x\" and"],
    }
    lone_floor_cell: "mineral", 4 cells, Some("lone-floor-cell"), {
        python "ledge.py" ["if cells[-1][0] < R - 1:" => "if len(cells) == 1 or cells[-1][0] < R - 1:",
            "d = 0" => "d = 1"],
        java "Main.java" ["int fall = 0;" => "int fall = cells.size() == 1 && r == R - 1 ? 1 : 0;"],
    }
    neighbour_on_floor: "mineral", 4 cells, Some("neighbour-on-floor"), {
        java "Main.java" ["int fall = 0;" =>
            "int fall = r == R - 1 && cells.stream().filter(p -> p[0] == r).count() == 1 ? 1 : 0;"],
        python "ledge.py" ["if cells[-1][0] < R - 1:" => "if all(p[0] < R - 1 for p in cells if p != (y, x)):",
            "d = 0" => "d = 1"],
    }
    scan_skips_cells: "mineral", 8 cells, Some("scan-skips-cells"), {
        java "Main.java" ["static int R," => "static int at, R,",
            "cells.add(new int[] {y, x});" => "cells.add(new int[] {y, x}); at = Math.max(at, y * C + x);",
            "for (int d = 0; d < 4; d++)\n                if (mineral(r + DR[d], c + DC[d]) && drop(r + DR[d], c + DC[d])) break;" =>
            "for (at = 0; at < R * C; at++) if (mineral(at / C, at % C) && drop(at / C, at % C)) break;"],
        python "ledge.py" ["        for y, x in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):\n            if 0 <= y < R and 0 <= x < C and grid" =>
            "        at = -1\n        while (at := at + 1) < R * C:\n            y, x = divmod(at, C)\n            if grid",
            "cells = cluster((y, x))" => "cells = cluster((y, x)); at = cells[-1][0] * C + cells[-1][1]"],
    }
    sticks_to_sides: "mineral", 12 cells, Some("sticks-to-sides"), {
        python "mineral.py" ["h > 1 and (h - 1, c) not in held" => "h > 1 and not held & {(h - 1, c), (h, c - 1), (h, c + 1)}"],
        java "Main.java" ["|| mineral(p[0] + fall, p[1]))" =>
            "|| mineral(p[0] + fall, p[1]) || mineral(p[0] + fall - 1, p[1] - 1) || mineral(p[0] + fall - 1, p[1] + 1))"],
    }
    miss_keeps_turn: "mineral", 6 cells, Some("miss-keeps-turn"), {
        java "Main.java" ["if (c < 0) continue;" => "if (c < 0) { throwsMade--; continue; }"],
        python "mineral.py" ["    side = 1 - side\n    if not row:\n        continue\n" =>
            "    if not row:\n        continue\n    side = 1 - side\n"],
    }
    columns_fall_apart: "mineral", 8 cells, Some("columns-fall-apart"), {
        rust "mineral.rs" ["loose.iter().for_each(|&(r, c)| held[r - drop][c] = b'x');" =>
            "for &(mut r, c) in &loose { while r > 0 && held[r - 1][c] != b'x' { r -= 1 } held[r][c] = b'x' }"],
        python "ledge.py" ["                    drop(cells)" =>
            "                    for column in range(C):\n                        if part := [p for p in cells if p[1] == column]: drop(part)"],
    }
    marks_late: "mineral", 500 cells, Some("marks-late"), {
        java "Main.java" ["for (int i = 0; i < cells.size(); i++)\n" =>
            "for (int i = 0; i < cells.size() && (cave[cells.get(i)[0]][cells.get(i)[1]] = '.') > 0; i++)\n",
            "cave[y][x] = '.';\n" => "\n"],
        python "ledge.py" ["    for r, c in cells:\n        for y, x" => "    for r, c in cells:\n        seen.add((r, c))\n        for y, x",
            "                seen.add((y, x))\n" => "", "sorted(cells)" => "sorted(seen)"],
    }
    moved_in_place: "mineral", 6 cells, Some("moved-in-place"), {
        cpp "mineral.cpp" ["    }\n    for (int r = R - 1; r >= 0; r--)" => "    }\n    char old[102][102];\n    memcpy(old, map, sizeof old);\n    for (int r = 0; r < R; r++)",
            "if (map[r][c] == 'x' && !mark[r][c]) map" => "if (old[r][c] == 'x' && !mark[r][c]) map"],
        python "ledge.py" ["        grid[r + d][c] = \"x\"" => "        grid[r][c] = \".\"\n        grid[r + d][c] = \"x\""],
    }
    deep_recursion: "mineral", 1500 cells, Some("deep-recursion"), {
        sets "mineral.py" ["                seen.add(near)\n                stack.append(near)" => "                fill(near, seen)"],
        lists "ledge.py" ["def cluster(start):\n    cells, seen = [start], {start}" =>
            "def cluster(start, seen=None):\n    cells, seen = [start], seen or {start}",
            "cells.append((y, x))" => "cluster((y, x), seen)", "sorted(cells)" => "seen", "cells = cluster((y, x))" => "cells = sorted(cluster((y, x)))"],
    }

    // Two of the kinds above, tangled with a second slip. They match no wrong solver.
    lone_floor_cell_vanishes: "mineral", 2 cells, None, {
        python "mineral.py" ["    seen.add(cell)\n" => "",
            "    cave = held | loose" => "    cave = held | {p for p in loose if p[0] > 1}",
            "    if not row:\n        continue\n    cave.remove((height, row[0] if side else row[-1]))" =>
            "    cave -= {(height, c) for c in (row[:1] if side else row[-1:])}"],
    }
    first_cell_passes_the_floor: "mineral", 2 cells, None, {
        java "Main.java" ["if (p[0] + fall >= R ||" => "if (p != cells.get(0) && p[0] + fall >= R || fall > R ||"],
    }

    // These show only on tall, wide or crowded caves, or as a hang.
    drop_capped_at_30: "mineral", 96 cells, None, {
        cpp "mineral.cpp" ["int drop = R;" => "int drop = 30;"],
    }
    row_in_32_bits: "mineral", 49 cells, None, {
        python "mineral.py" ["row = [c for c in range(C)" => "row = [c for c in range(min(C, 32))"],
    }
    cluster_of_500: "mineral", 760 cells, None, {
        java "Main.java" ["int fall = 0;" => "int fall = 0; if (cells.size() > 500) return false;"],
    }
    hangs_on_three_cells: "mineral", 6 cells, None, {
        cpp "mineral.cpp" ["int drop = R;" => "int drop = R; volatile int cells = 0;",
            "int below = r + 1;" => "int below = r + 1; for (cells++; cells == 3;);"],
    }
}
