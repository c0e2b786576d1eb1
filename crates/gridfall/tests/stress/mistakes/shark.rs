mistakes! {
    rainbow_not_freed: "shark", 9 cells, Some("rainbow-not-freed"), {
        python "shark.py" ["seen[y][x] = False" => "pass"],
        cpp "shark.cpp" ["colour++) {\n" => "colour++) {\n if (colour == 1)"],
    }
    rainbow_anchor: "shark", 16 cells, Some("rainbow-anchor"), {
        python "shark.py" ["min(coloured)" => "min(cells)"],
        cpp "shark.cpp" ["else if (r < now.row" => "if (r < now.row"],
    }
    anchor_is_leftmost: "shark", 16 cells, Some("anchor-is-leftmost"), {
        python "shark.py" ["> 0 and not seen[r][c]:" => "> 0:",
            "= group_at(r, c, seen)" => "= group_at(r, c, [[False] * N for _ in range(N)])",
            "min(coloured)" => "reduce(lambda a, b: b if b[0] <= a[0] and b[1] <= a[1] else a, coloured)",
            "import deque" => "import deque\nfrom functools import reduce"],
    }
    anchor_needs_both_smaller: "shark", 16 cells, Some("anchor-needs-both-smaller"), {
        cpp "shark.cpp" ["(r < now.row || (r == now.row && c < now.column))" => "(r < now.row && c < now.column)",
            "!= colour || visited[r][c]) continue;" => "!= colour) continue; memset(visited, 0, sizeof visited);"],
    }
    needs_two_coloured: "shark", 4 cells, Some("needs-two-coloured"), {
        python "shark.py" ["len(cells) >= 2" => "len(coloured) >= 2"],
        cpp "shark.cpp" ["now.size >= 2" => "now.size - now.rainbows >= 2"],
    }
    no_rainbow_tie_break: "shark", 16 cells, Some("no-rainbow-tie-break"), {
        python "shark.py" ["len(rainbows), " => ""],
        cpp "shark.cpp" ["if (a.rainbows != b.rainbows) return a.rainbows > b.rainbows;" => ""],
    }
    no_row_tie_break: "shark", 16 cells, Some("no-row-tie-break"), {
        python "shark.py" ["min(coloured)" => "min(coloured)[1]"],
        cpp "shark.cpp" ["if (a.row != b.row) return a.row > b.row;" => ""],
    }
    no_column_tie_break: "shark", 16 cells, Some("no-column-tie-break"), {
        python "shark.py" ["min(coloured)" => "min(coloured)[0], -len(groups)"],
        cpp "shark.cpp" ["return a.column > b.column;" => "return false;"],
    }
}
