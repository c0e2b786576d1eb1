use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Wall};

use crate::legality::{Excerpt, Place, Report, Role, Rule, Tile, counted};
use crate::{Judge, Sizes};

/// Every limit and promise of the bricks judge that a file breaks.
pub fn check(games: &[Game]) -> Report {
    let mut report = Report::default();
    let sizes = Sizes::of(Judge::Bricks);
    let cases = (games.len(), "case");
    report.limit(Rule::CaseCount, Place::Input, cases, &sizes.cases);
    for (index, game) in games.iter().enumerate() {
        let (place, wall) = (Place::Case(index), game.wall());
        report.limit(Rule::BallCount, place, (game.balls(), "ball"), &sizes.moves);
        report.limit(Rule::Width, place, (wall.width(), "column"), &sizes.width);
        report.limit(Rule::Height, place, (wall.height(), "row"), &sizes.height);
        if let Some(first) = wall.bricks().find(|&cell| is_on_gap(wall, cell)) {
            report.add(Rule::FloatingBrick, place, || {
                describe_floating(index, wall, first)
            });
        }
    }
    report
}

fn is_on_gap(wall: &Wall, cell: Cell) -> bool {
    let below = cell.row.checked_sub(1).map(|row| Cell { row, ..cell });
    below.is_some_and(|below| wall.value(below) == 0)
}

fn describe_floating(index: usize, wall: &Wall, first: Cell) -> (String, Option<Excerpt>) {
    let floats = |cell: Cell| {
        wall.value(cell) != 0 && (0..cell.row).any(|row| wall.value(Cell { row, ..cell }) == 0)
    };
    let message = format!(
        "case {} starts with {} above a gap, the lowest in column {} at height {}",
        index + 1,
        counted(wall.bricks().filter(|&cell| floats(cell)).count(), "brick"),
        first.column + 1,
        first.row + 1,
    );
    let excerpt = Excerpt::around(first, (wall.width(), wall.height()), |cell| Tile {
        value: wall.value(cell),
        role: if floats(cell) {
            Role::Loose
        } else {
            Role::Plain
        },
    });
    (message, Some(excerpt))
}
