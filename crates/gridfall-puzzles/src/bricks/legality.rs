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
            let message = || describe_floating(index, wall, first);
            report.add(Rule::FloatingBrick, place, message, || {
                Some(draw(wall, first))
            });
        }
    }
    report
}

fn is_on_gap(wall: &Wall, cell: Cell) -> bool {
    let below = cell.row.checked_sub(1).map(|row| Cell { row, ..cell });
    below.is_some_and(|below| wall.value(below) == 0)
}

fn floats(wall: &Wall, cell: Cell) -> bool {
    wall.value(cell) != 0 && (0..cell.row).any(|row| wall.value(Cell { row, ..cell }) == 0)
}

fn describe_floating(index: usize, wall: &Wall, first: Cell) -> String {
    let count = wall.bricks().filter(|&cell| floats(wall, cell)).count();
    format!(
        "case {} starts with {} above a gap, the lowest in column {} at height {}",
        index + 1,
        counted(count, "brick"),
        first.column + 1,
        first.row + 1,
    )
}

fn draw(wall: &Wall, focus: Cell) -> Excerpt {
    Excerpt::around(focus, (wall.width(), wall.height()), |cell| Tile {
        value: wall.value(cell),
        role: if floats(wall, cell) {
            Role::Loose
        } else {
            Role::Plain
        },
    })
}
