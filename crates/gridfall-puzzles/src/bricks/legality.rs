//! The judge's limits, and its one promise.

use std::fmt::{self, Display};

use gridfall_harness::legality::{Excerpt, Faults, Place};
use gridfall_harness::{InputText, Judge, message};
use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Wall};

use super::rule::has_gap;
use super::{MESSAGES, to_grid};

/// No brick starts above a gap.
pub(super) const FLOATING_BRICK: &str = "floating-brick";

pub(super) fn check(text: InputText, games: &[Game], judge: &Judge) -> Faults {
    let clean = fmt::from_fn(|f| {
        writeln!(f, "{}", games.len())?;
        games.iter().try_for_each(|game| game.fmt(f))
    });
    let (mut faults, sizes) = (Faults::new(text, clean), &judge.sizes);
    faults.limit_cases(games.len(), sizes);
    for (index, game) in games.iter().enumerate() {
        let (place, wall) = (Place::Case(index), game.wall());
        let balls = (game.balls(), &sizes.moves);
        faults.limit("ball-count", place, balls, |count| message!("balls", count));
        faults.limit_width(place, wall.width(), sizes);
        faults.limit_height(place, wall.height(), sizes);
        let floating = || wall.bricks().filter(|&cell| floats(wall, cell));
        if has_gap(&to_grid(wall))
            && let Some(first) = floating().next()
        {
            let (case, column, height) = (index + 1, first.column + 1, first.row + 1);
            let message = || {
                message!(
                    "fault-floating",
                    case,
                    count = floating().count(),
                    column,
                    height
                )
            };
            faults.add(FLOATING_BRICK, place, message, || Some(draw(wall, first)));
        }
    }
    faults
}

fn floats(wall: &Wall, cell: Cell) -> bool {
    (0..cell.row).any(|row| wall.value(Cell { row, ..cell }) == 0)
}

fn draw(wall: &Wall, focus: Cell) -> Excerpt {
    let (size, key) = (
        (wall.width(), wall.height()),
        [('[', message!("key-floating"))],
    );
    Excerpt::around(focus, size, key, |cell| match wall.value(cell) {
        0 => " . ".to_owned(),
        value if floats(wall, cell) => format!("[{value}]"),
        value => format!(" {value} "),
    })
}
