//! Caves that are known to break programs.

use gridfall_harness::{Grid, Point, Values};
use gridfall_model::mineral::read;

use super::edit::case_of;

/// Whole inputs, a line each, with `/` for the ends of their lines.
const SMALL: &str = "\
2 1/x/x/1/2
2 1/./x/1/2
2 1/./x/2/2 1
2 2/xx/.x/3/1 1 1
2 3/x.x/x.x/1/1
3 3/xxx/x.x/..x/1/1
3 3/xxx/x.x/..x/1/3
5 3/.xx/..x/xxx/x../x../1/3
4 3/xxx/x.x/..x/.xx/1/1
4 1/x/x/x/x/1/3
2 3/.../xxx/2/2 1
2 4/xx.x/.x.x/2/2 1
4 2/xx/x./xx/.x/1/2
4 3/xx./x../x.x/x.x/1/4
8 5/xxxxx/x...x/x...x/xxx.x/x...x/x.xxx/x..../x.x../1/8
7 5/..xxx/..x.x/.xx.x/xx.xx/x.xx./x..../x..../1/6
8 5/.xx../xx.../x.xx./xx.xx/.xx.x/..x.x/..xxx/...x./1/2";

pub(super) fn cases() -> Vec<Values> {
    let mut cases = large();
    for line in SMALL.lines() {
        let game = read(line.replace('/', "\n").as_bytes()).expect(line).value;
        cases.push(case_of(
            game.cave().grid(),
            game.throws().map(|throw| throw.row),
        ));
    }
    cases.sort_by_key(|case| case.board().cells.len());
    cases
}

/// The judge's limits, each reached on its own and then all at once. Rows count from 0.
fn large() -> Vec<Values> {
    let drawn = |width, height, has_mineral: fn(Point) -> bool, rows: &[usize]| {
        case_of(
            Grid::from_fn(width, height, |point| has_mineral(point).into()),
            rows.to_vec(),
        )
    };
    let only_the_last_hit = [&[3; 98][..], &[1, 0]].concat();
    let every_row: Vec<usize> = (0..100).collect();
    vec![
        drawn(2, 4, |(x, y)| y < 3 && (x, y) != (0, 0), &only_the_last_hit),
        // A fall at every throw, beside as many clusters as there can be.
        drawn(
            100,
            100,
            |(x, y)| x == 0 || (x % 2 == 0 && x < 98 && y == 0) || x == 99,
            &[0; 100],
        ),
        // Too many shortest paths for a fill that marks late, at little cost to any other.
        drawn(22, 22, |_| true, &[21]),
        drawn(18, 28, |_| true, &[0]),
        drawn(30, 18, |_| true, &[17]),
        // The longest drop, and the widest piece.
        drawn(2, 100, |(x, y)| x == 0 || y == 99, &[99]),
        drawn(100, 3, |(x, y)| x == 99 || y == 2, &[0, 2]),
        // The widest and tallest piece, stopped by one cell at either end of its top.
        drawn(100, 100, |point| perch(point, 2, 99), &[99]),
        drawn(100, 100, |point| perch(point, 99, 2), &[99]),
        // The heaviest piece, the longest path, and the fullest cave.
        drawn(100, 100, |(x, y)| x == 0 || y > 0, &[0]),
        drawn(
            100,
            100,
            |(x, y)| y % 2 == 1 || x == y / 2 % 2 * 99,
            &[0, 99, 4],
        ),
        drawn(100, 100, |_| true, &every_row),
    ]
}

fn perch((x, y): Point, leg: usize, pillar: usize) -> bool {
    x == 0 || y == 99 || (x == leg && y >= 2) || (x == pillar && y <= 97)
}
