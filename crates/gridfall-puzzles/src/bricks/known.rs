//! Walls that are known to break programs.

use gridfall_harness::{Grid, Point, Values};

/// The balls, and the rows from the top.
const SMALL: &[(usize, &str)] = &[
    (1, "00/00"),
    (1, "00/11"),
    (1, "02/01"),
    (4, "00/10"),
    (1, "10/20"),
    (1, "01/22"),
    (2, "10/10"),
    (2, "11/22"),
    (1, "000/201"),
    (2, "100/302"),
    (2, "120/212"),
    (2, "0001/1112"),
    (1, "40/20/10/10"),
    (2, "02/21/21/11"),
    (3, "220/120/110/112"),
    (1, "301/101"),
    (2, "020/112"),
    // Only a play that clears the wall early clears it. A diagnosis needs several of these.
    (2, "2032/3011"),
    (2, "2302/1123"),
    (2, "3302/1122"),
    (2, "22302/11122"),
    (2, "2033/2211/1211"),
    (1, "000000000/900000001"),
];

pub(super) fn cases() -> Vec<Values> {
    let mut cases = large();
    for &(balls, picture) in SMALL {
        let wall = Grid::from_picture(picture, "0123456789");
        cases.push(Values::from(wall).with_count(balls));
    }
    cases.sort_by_key(|case| case.board().cells.len());
    cases
}

fn large() -> Vec<Values> {
    let drawn = |balls, width, height, value: fn(Point) -> u8| {
        Values::from(Grid::from_fn(width, height, value)).with_count(balls)
    };
    vec![
        // The longest reach downwards, upwards and to the left, with one brick just past it.
        drawn(1, 2, 10, |point| match point {
            (0, 9) => 9,
            (x, _) => (x == 0).into(),
        }),
        drawn(1, 2, 10, |point| match point {
            (0, 0) => 2,
            (1, 0) => 9,
            (x, _) => (x == 1).into(),
        }),
        drawn(1, 10, 2, |point| match point {
            (9, 0) => 9,
            (_, y) => (y == 0).into(),
        }),
        // The answer 100, the largest answer, the most work, the longest chain and the widest.
        drawn(1, 12, 9, |(x, y)| (y < 8 || x < 5).into()),
        drawn(1, 12, 15, |_| 1),
        drawn(4, 12, 15, |_| 1),
        drawn(1, 12, 15, |_| 2),
        drawn(4, 12, 15, |_| 9),
        drawn(4, 12, 15, |_| 0),
    ]
}
