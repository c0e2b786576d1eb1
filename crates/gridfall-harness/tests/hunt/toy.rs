//! A toy puzzle: the answer is the sum of a grid of digits.

use std::fmt::Display;

use gridfall_harness::*;

pub(crate) const SUMS: Judge = Judge {
    site: &SWEA,
    time: TimeLimit::Stated(1, &[]),
    classes: &[
        SizeClass::new([1..=4, 1..=4, 0..=0], 3, 40),
        SizeClass::new([5..=12, 5..=12, 0..=0], 1, 10),
        SizeClass::new([21..=30, 21..=30, 0..=0], 1, 6).costly(),
    ],
    hooks: Hooks {
        effort: Some(|case| case.board().cells.len() as f64 / 900.0),
        ..Hooks::NONE
    },
    ..Judge::of::<Sums>()
};

/// The grid of an input.
pub(crate) fn grid(input: &str) -> Grid {
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let mut grid = Grid::from_rows(&rows);
    for cell in &mut grid.cells {
        *cell -= b'0';
    }
    grid
}

pub(crate) fn sum(grid: &Grid) -> String {
    format!(
        "{}\n",
        grid.cells.iter().copied().map(u32::from).sum::<u32>()
    )
}

pub(crate) fn sum_without_top(grid: &Grid) -> String {
    sum(&grid.without_rows(grid.height - 1..grid.height))
}

#[derive(Clone, Copy, Debug)]
struct Sums;

impl Puzzle for Sums {
    type Game = Grid;

    const NAME: &str = "sums";
    const MEMORY_MB: u64 = 256;
    const KNOWN: &[&str] = &["2 1\n0\n1\n"];
    const SHAPES: &[Shape] = &[
        Shape::board("noise", 1, |rng, size| {
            Grid::from_fn(size.width, size.height, |_| rng.few(0, 9) as u8)
        }),
        Shape::board("nines", 1, |_, size| {
            Grid::from_fn(size.width, size.height, |_| 9)
        }),
    ];

    fn input(format: &mut Format) -> Result<Grid, FormatError> {
        let rows = format.rows("R", 1..=30)?;
        let columns = format.columns("C", 1..=30)?;
        let grid = format.grid(rows, columns, "0123456789")?;
        format.promise("not-empty", || grid.count() > 0);
        Ok(grid)
    }

    fn play(grid: &Grid, trace: &mut Trace) -> impl Display {
        trace.step("add").with("cells", grid.count());
        sum(grid)
    }

    fn mistakes() -> Vec<Mistake<Grid>> {
        vec![Mistake::new("top-row-lost", sum_without_top).explained("The top row is lost.")]
    }
}
