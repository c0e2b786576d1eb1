//! Each mistake must be caught in the default budget, shrunk to a number of cells, and named if
//! a wrong solver has it. That depends on the machine's speed and takes minutes, so:
//!
//!     cargo test -p gridfall --test stress -- --ignored --test-threads 1

use gridfall_harness::{Judge, Puzzle};
use gridfall_model::{bricks, mineral};

use crate::user_folder::{Patch, UserFolder};

fn check(judge: Judge, program: &str, patch: Patch, most_cells: usize, name: Option<&str>) {
    let Some(folder) = UserFolder::with(program, patch) else {
        return;
    };
    let found = folder.stress(&format!("{judge} PROGRAM"));
    let input = found.text("input").as_bytes();
    let (cells, answer) = match judge {
        Judge::Bricks => measure(&bricks::read(input).unwrap().value, judge),
        _ => measure(&[mineral::read(input).unwrap().value], judge),
    };
    assert_eq!(found.text("expected"), answer);
    assert!(cells <= most_cells, "{cells} cells in {found:?}");
    assert_eq!(found.diagnosis(), name, "{found:?}");
}

fn measure<P: Puzzle>(file: &[P], judge: Judge) -> (usize, String) {
    assert!(P::is_legal(file, judge));
    (file.iter().map(P::area).sum(), P::reference_output(file))
}

macro_rules! mistakes {
    ($($test:ident: $judge:ident $program:literal, $cells:literal cells, $name:expr,
        [$($piece:literal => $replacement:literal),*];)*) => {$(
        #[test]
        #[ignore = "slow"]
        fn $test() {
            check(Judge::$judge, $program, &[$(($piece, $replacement)),*], $cells, $name);
        }
    )*};
}

// The mistakes that are common in public solutions.
mistakes! {
    inner_ledge: Mineral2 "ledge.py", 35 cells, Some("inner-ledge"), [];
    ledge_above_own_cells: Mineral2 "mineral.cpp", 40 cells, Some("ledge-above-own-cells"),
        ["int drop = R;" => "int drop = R, done[102] = {};",
         "int below = r + 1;" => "if (done[c] |= map[r + 1][c] == 'x') continue; int below = r + 1;"];
    bottom_row_only: Mineral "mineral.rs", 8 cells, Some("bottom-row-only"),
        ["r == d || held[r - d - 1][c] == b'x'" => "r == loose[0].0 && (r == d || held[r - d - 1][c] == b'x')"];
    taller_than_wide: Mineral "Main.java", 4 cells, None, ["r < R && c >= 0" => "r < C && r < R && c >= 0"];
    lone_floor_cell: Mineral "mineral.py", 2 cells, None,
        ["    seen.add(cell)\n" => "", "    cave = held | loose" => "    cave = held | {p for p in loose if p[0] > 1}",
         "    if not row:\n        continue\n    cave.remove((height, row[0] if side else row[-1]))" =>
         "    cave -= {(height, c) for c in (row[:1] if side else row[-1:])}"];
    neighbour_on_floor: Mineral "Main.java", 2 cells, None,
        ["if (p[0] + fall >= R ||" => "if (p != cells.get(0) && p[0] + fall >= R || fall > R ||"];
    scan_skips_cells: Mineral "Main.java", 8 cells, None,
        ["static int R," => "static int at, R,",
         "cells.add(new int[] {y, x});" => "cells.add(new int[] {y, x}); at = Math.max(at, y * C + x);",
         "for (int d = 0; d < 4; d++)\n                if (mineral(r + DR[d], c + DC[d]) && drop(r + DR[d], c + DC[d])) break;" =>
         "for (at = 0; at < R * C; at++) if (mineral(at / C, at % C) && drop(at / C, at % C)) break;"];
    sticks_to_sides: Mineral "mineral.py", 12 cells, Some("sticks-to-sides"),
        ["h > 1 and (h - 1, c) not in held" => "h > 1 and not held & {(h - 1, c), (h, c - 1), (h, c + 1)}"];
    miss_keeps_turn: Mineral "Main.java", 6 cells, Some("miss-keeps-turn"),
        ["if (c < 0) continue;" => "if (c < 0) { throwsMade--; continue; }"];
    columns_fall_apart: Mineral "mineral.rs", 8 cells, Some("columns-fall-apart"),
        ["loose.iter().for_each(|&(r, c)| held[r - drop][c] = b'x');" =>
         "for &(mut r, c) in &loose { while r > 0 && held[r - 1][c] != b'x' { r -= 1 } held[r][c] = b'x' }"];
    deep_recursion: Mineral "mineral.py", 1500 cells, Some("deep-recursion"),
        ["                seen.add(near)\n                stack.append(near)" => "                fill(near, seen)"];
    cleared_early: Bricks "bricks.c", 8 cells, Some("nothing-to-hit"), ["if (left < best)" => "if (!balls && left < best)"];
    empty_board: Bricks "Solution.java", 4 cells, Some("empty-board"),
        ["best = Math.min(best, left);" => "if (left == 0 && best == Integer.MAX_VALUE) return; best = Math.min(best, left);"];
    best_starts_at_99: Bricks "bricks.py", 108 cells, Some("best-starts-at-99"), ["search(wall, N))" => "min(99, search(wall, N)))"];
    no_downward_blast: Bricks "bricks.py", 4 cells, Some("no-downward-blast"), [", (x, y - d)]" => "]"];
    reach_cut_short: Bricks "Solution.java", 18 cells, Some("reach-cut-short"), ["wall[x][y] - 1;" => "Math.min(7, wall[x][y] - 1);"];
    board_not_restored: Bricks "Solution.java", 4 cells, Some("shallow-copy"), ["wall[i].clone()" => "wall[i]"];
    no_gravity: Bricks "bricks.c", 6 cells, Some("no-gravity"), ["fall(&next);" => ""];
    blast_stops_at_gap: Bricks "bricks.c", 6 cells, Some("recursive-blast-stops-at-gap-sideways"), ["x >= W) break;" => "x >= W || !w->at[y][x]) break;"];
}

// Mistakes that show only on tall, wide or crowded boards, or as a hang.
mistakes! {
    drop_capped_at_30: Mineral "mineral.cpp", 96 cells, None, ["int drop = R;" => "int drop = 30;"];
    row_in_32_bits: Mineral "mineral.py", 49 cells, None, ["row = [c for c in range(C)" => "row = [c for c in range(min(C, 32))"];
    cluster_of_500: Mineral "Main.java", 760 cells, None, ["int fall = 0;" => "int fall = 0; if (cells.size() > 500) return false;"];
    queue_of_60: Bricks "Solution.java", 90 cells, None,
        ["static int W," => "static int gone, W,", "wall[x][y] = 0;" => "if (reach >= 0 && ++gone > 60) throw new Error(); wall[x][y] = 0;",
         "explode(next, x, y);" => "gone = 0; explode(next, x, y);"];
    hangs_on_three_cells: Mineral "mineral.cpp", 6 cells, None,
        ["int drop = R;" => "int drop = R; volatile int cells = 0;", "int below = r + 1;" => "int below = r + 1; for (cells++; cells == 3;);"];
}

#[test]
#[ignore = "slow"]
fn right_programs_pass_the_whole_budget() {
    for (puzzle, programs) in [
        ("mineral", &["ledge.py"][..]),
        (
            "mineral2",
            &["Main.java", "mineral.cpp", "mineral.py", "mineral.rs"],
        ),
        ("bricks", &["Solution.java", "bricks.c", "bricks.py"]),
    ] {
        for folder in programs
            .iter()
            .filter_map(|program| UserFolder::with(program, &[]))
        {
            folder
                .stress(&format!("{puzzle} PROGRAM"))
                .passed_with_nothing_to_reject();
        }
    }
}
