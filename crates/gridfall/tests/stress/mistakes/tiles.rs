mistakes! {
    jammed_board: "2048", 1 cells, Some("jammed-board"), {
        cpp "tiles.cpp" ["best = max(best, top);" => "if (depth) best = max(best, top);"],
        python "tiles.py" ["    best = max(best, top)" => "    best = max(best, top) if depth == 5 else best"],
    }
    shared_board: "2048", 9 cells, Some("shared-board"), {
        cpp "tiles.cpp" ["Board next = b;" => "Board &next = b;", "if (slide(next, d)) search" => "slide(next, d), search"],
        python "tiles.py" ["        if moved != board:\n            search(moved, depth + 1)\n" => "        search(moved, depth + 1)\n        board = moved\n"],
    }
    move_changes_parent: "2048", 9 cells, Some("move-changes-parent"), {
        cpp "tiles.cpp" ["Board next = b;" => "Board copy = b, &next = d == 2 ? b : copy;", "if (slide(next, d)) search" => "slide(next, d), search"],
        python "tiles.py" ["    for _ in range(4):\n        moved = left(board)\n        if moved != board:\n            search(moved, depth + 1)\n        board = turn(board)" =>
            "    flip = lambda b: [row[::-1] for row in b]\n    cross = lambda b: [list(row) for row in zip(*b)]\n    board = left(board)\n    for moved in board, flip(left(flip(board))), cross(left(cross(board))), cross(flip(left(flip(cross(board))))):\n        search(moved, depth + 1)"],
    }
    not_turned_back: "2048", 9 cells, Some("not-turned-back"), {
        python "tiles.py" ["            search(moved, depth + 1)\n        board = turn(board)" => "            search(moved, depth + 1)\n            board = turn(board)"],
        cpp "tiles.cpp" ["void search(" => "void turn(Board &b) { Board old = b; for (int i = 0; i < N * N; i++) b.a[i % N][N - 1 - i / N] = old.a[i / N][i % N]; }\nvoid search(",
            "if (slide(next, d)) search(next, depth + 1);" => "if (!slide(next, 0)) continue; search(next, depth + 1); turn(b);"],
    }
    prunes_when_behind: "2048", 9 cells, Some("prunes-when-behind"), {
        cpp "tiles.cpp" ["int N, best;" => "int N, best, seen[11];",
            "if (depth == MOVES || top << (MOVES - depth) <= best) return;" => "if (depth == MOVES || top < seen[depth]) return; seen[depth] = top;"],
        python "tiles.py" ["best = 0" => "best, seen = 0, [0] * 6",
            "top << (5 - depth) <= best:\n        return" => "top <= seen[depth]:\n        return\n    seen[depth] = top"],
    }
    joins_twice: "2048", 9 cells, Some("joins-twice"), {
        cpp "tiles.cpp" ["size && !joined &&" => "size &&"],
        python "tiles.py" ["            out.append(v)" => "                while out and out[-1] == v:\n                    v += out.pop()\n            out.append(v)"],
    }
    pairs_from_wrong_end: "2048", 9 cells, Some("pairs-from-wrong-end"), {
        cpp "tiles.cpp" ["int v = cell(b, d, i, k);" => "int v = cell(b, d == 3 ? 2 : d, i, k);",
            "        for (int k = 0; k < N; k++) changed" => "        if (d == 3) reverse(line, line + size);\n        for (int k = 0; k < N; k++) changed"],
        python "tiles.py" ["for v in row if v]" => "for v in row[::-1] if v]", "rows.append(out +" => "rows.append(out[::-1] +"],
    }

    // A join that only one direction loses, and only across two gaps.
    short_sight: "2048", 16 cells, None, {
        cpp "tiles.cpp" ["bool joined = false;" => "bool joined = false; int last = 0;",
            "if (!v) continue;" => "if (!v) continue; joined |= d == 1 && k - last > 2; last = k;"],
    }
}
