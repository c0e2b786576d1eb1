mistakes! {
    counts_groups: "puyo", 8 cells, Some("counts-groups"), {
        python "puyo.py" ["steps += 1" => "steps += popped"],
        cpp "puyo.cpp" ["steps += popped" => "",
            "if (found < 4) continue;" => "if (found < 4) continue; steps++;"],
    }
    falls_between_groups: "puyo", 12 cells, Some("falls-between-groups"), {
        python "puyo.py" ["field[y][x] = \".\"\n" => "field[y][x] = \".\"\n                    fall()\n"],
        cpp "puyo.cpp" ["[columns[i]] = '.';" => "[columns[i]] = '.'; gravity();"],
    }
    measures_path: "puyo", 4 cells, Some("measures-path"), {
        python "puyo.py" ["steps = 0" => "steps, depth = 0, {}",
            "    while queue:" => "    depth[r, c] = 1\n    while queue:",
            "queue.append((ny, nx))" => "queue.append((ny, nx)); depth[ny, nx] = depth[y, x] + 1",
            "len(group) >= 4" => "depth[group[-1]] >= 4"],
        cpp "puyo.cpp" ["columns[72], found" => "columns[72], found, depth, deepest",
            "visited[r][c] = true;" => "visited[r][c] = true; if (++depth > deepest) deepest = depth;",
            "dfs(nr, nc);" => "dfs(nr, nc), depth--;",
            "found = 0;" => "found = depth = deepest = 0;",
            "found < 4" => "deepest < 4"],
    }
    no_upward_search: "puyo", 12 cells, Some("no-upward-search"), {
        python "puyo.py" ["(y - 1, x), " => ""],
        cpp "puyo.cpp" ["; d < 4" => "; d < 3"],
    }
    no_rightward_search: "puyo", 12 cells, Some("no-rightward-search"), {
        python "puyo.py" [", (y, x + 1)" => ""],
        cpp "puyo.cpp" ["int d = 0" => "int d = 1"],
    }
    removes_only_four: "puyo", 12 cells, Some("removes-only-four"), {
        python "puyo.py" ["in group:" => "in group[:4]:"],
        cpp "puyo.cpp" ["i < found" => "i < 4"],
    }
    top_row_stays: "puyo", 12 cells, Some("top-row-stays"), {
        python "puyo.py" ["in range(12) if" => "in range(1, 12) if"],
        cpp "puyo.cpp" ["r = 10; r >= 0" => "r = 10; r > 0"],
    }
}
