//! Caves that are known to break programs.

use gridfall_harness::{Case, Grid, Point};
use gridfall_model::mineral::Cave;

use super::to_grid;

/// The rows from the top, and the judge's heights.
const SMALL: &[(&str, &[usize])] = &[
    ("x/x", &[2]),
    ("./x", &[2]),
    ("./x", &[2, 1]),
    ("xx/.x", &[1, 1, 1]),
    ("x.x/x.x", &[1]),
    ("xxx/x.x/..x", &[1]),
    ("xxx/x.x/..x", &[3]),
    (".xx/..x/xxx/x../x..", &[3]),
    ("xxx/x.x/..x/.xx", &[1]),
    ("x/x/x/x", &[3]),
    (".../xxx", &[2, 1]),
    ("xx.x/.x.x", &[2, 1]),
    ("xx/x./xx/.x", &[2]),
    ("xx./x../x.x/x.x", &[4]),
    ("xxxxx/x...x/x...x/xxx.x/x...x/x.xxx/x..../x.x..", &[8]),
    ("..xxx/..x.x/.xx.x/xx.xx/x.xx./x..../x....", &[6]),
    (".xx../xx.../x.xx./xx.xx/.xx.x/..x.x/..xxx/...x.", &[2]),
];

pub(super) fn cases() -> Vec<Case> {
    let small = SMALL.iter().map(|(rows, heights)| {
        let cave = Cave::from_rows(&rows.split('/').collect::<Vec<_>>());
        case(to_grid(&cave.expect("the picture is a cave")), heights)
    });
    let mut cases = Vec::from_iter(small.chain(large()));
    cases.sort_by_key(Case::area);
    cases
}

/// The judge's limits, each reached on its own and then all at once.
fn large() -> Vec<Case> {
    let drawn = |width, height, has_mineral: fn(Point) -> bool, heights: &[usize]| {
        let grid = Grid::from_fn(width, height, |point| has_mineral(point).into());
        case(grid, heights)
    };
    let only_the_last_hit: Vec<usize> = [4; 98].into_iter().chain([2, 1]).collect();
    let every_height: Vec<usize> = (1..=100).collect();
    vec![
        drawn(2, 4, |(x, y)| y < 3 && (x, y) != (0, 0), &only_the_last_hit),
        // A fall at every throw, beside as many clusters as there can be.
        drawn(
            100,
            100,
            |(x, y)| x == 0 || (x % 2 == 0 && x < 98 && y == 0) || x == 99,
            &[1; 100],
        ),
        // Too many shortest paths for a fill that marks late, at little cost to any other.
        drawn(22, 22, |_| true, &[22]),
        drawn(18, 28, |_| true, &[1]),
        drawn(30, 18, |_| true, &[18]),
        // The longest drop, and the widest piece.
        drawn(2, 100, |(x, y)| x == 0 || y == 99, &[100]),
        drawn(100, 3, |(x, y)| x == 99 || y == 2, &[1, 3]),
        // The widest and tallest piece, stopped by one cell at either end of its top.
        drawn(100, 100, |point| perch(point, 2, 99), &[100]),
        drawn(100, 100, |point| perch(point, 99, 2), &[100]),
        // The heaviest piece, the longest path, and the fullest cave.
        drawn(100, 100, |(x, y)| x == 0 || y > 0, &[1]),
        drawn(
            100,
            100,
            |(x, y)| y % 2 == 1 || x == y / 2 % 2 * 99,
            &[1, 100, 5],
        ),
        drawn(100, 100, |_| true, &every_height),
    ]
}

fn perch((x, y): Point, leg: usize, pillar: usize) -> bool {
    x == 0 || y == 99 || (x == leg && y >= 2) || (x == pillar && y <= 97)
}

fn case(grid: Grid, heights: &[usize]) -> Case {
    Case::new(grid, heights.iter().map(|height| height - 1).collect())
}
