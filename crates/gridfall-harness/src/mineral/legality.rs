use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Flags, Game, Turn};
use gridfall_solver::mineral::{Play, solve};

use crate::legality::{Excerpt, Place, Report, Role, Rule, Tile, counted};
use crate::{Judge, Sizes};

/// Every limit and promise of a mineral judge that a game breaks.
pub fn check(game: &Game, judge: Judge) -> Report {
    let mut report = broken_limits(game, judge);
    let cave = game.cave();
    let flags = solve(game).flags;
    if flags.loose_at_start {
        report.add(Rule::LooseAtStart, Place::Input, || describe_start(cave));
    }
    if has_bad_throw(flags, judge) {
        let mut play = Play::new(cave);
        for (index, throw) in game.throws().enumerate() {
            let turn = play.throw(throw).expect("a game's throws are in its cave");
            if let Some(rule) = broken_promise(&turn, judge) {
                report.add(rule, Place::Throw(index), || {
                    describe_turn(index, &turn, &play)
                });
            }
        }
    }
    report
}

/// What [`check`] would say, without the cost of saying why.
pub(super) fn is_legal(game: &Game, judge: Judge) -> bool {
    let flags = solve(game).flags;
    broken_limits(game, judge).is_legal() && !flags.loose_at_start && !has_bad_throw(flags, judge)
}

fn broken_limits(game: &Game, judge: Judge) -> Report {
    let mut report = Report::default();
    let (sizes, cave, place) = (Sizes::of(judge), game.cave(), Place::Input);
    let throws = (game.throws().len(), "throw");
    report.limit(Rule::Height, place, (cave.height(), "row"), &sizes.height);
    report.limit(Rule::Width, place, (cave.width(), "column"), &sizes.width);
    report.limit(Rule::ThrowCount, place, throws, &sizes.moves);
    report
}

fn has_bad_throw(flags: Flags, judge: Judge) -> bool {
    flags.two_clusters.is_some() || (flags.ledge.is_some() && judge == Judge::Mineral)
}

pub(super) fn broken_promise(turn: &Turn, judge: Judge) -> Option<Rule> {
    match turn.falls.as_slice() {
        [_, _, ..] => Some(Rule::TwoClusters),
        [fall] if judge == Judge::Mineral && fall.caught_on_ledge() => Some(Rule::Ledge),
        _ => None,
    }
}

fn describe_start(cave: &Cave) -> (String, Option<Excerpt>) {
    let loose = Play::new(cave).loose();
    let first = loose.minerals().next().expect("something is loose");
    let message = format!(
        "the cave starts with {} loose, the lowest in column {} at height {}",
        counted(loose.count(), "mineral"),
        first.column + 1,
        first.row + 1,
    );
    let excerpt = Excerpt::around(first, (cave.width(), cave.height()), |cell| Tile {
        value: cave.has_mineral(cell).into(),
        role: if loose.has_mineral(cell) {
            Role::Loose
        } else {
            Role::Plain
        },
    });
    (message, Some(excerpt))
}

/// Draws the cave before the turn, by undoing the turn's events on the cave after it.
fn describe_turn(index: usize, turn: &Turn, after: &Play) -> (String, Option<Excerpt>) {
    let (what, focus, stops) = match turn.falls.as_slice() {
        [fall] => (
            "drops a cluster that catches on a ledge".to_owned(),
            fall.stops[0],
            &fall.stops[..],
        ),
        [first, _] => (
            "leaves two clusters loose".to_owned(),
            turn.hit.unwrap_or(first.cells[0]),
            &[][..],
        ),
        falls => (
            format!("leaves {} clusters loose", falls.len()),
            falls[0].cells[0],
            &[][..],
        ),
    };
    let cave = after.cave();
    let tile = |cell: Cell| {
        let fell_from = |cell: Cell, rise: fn(usize) -> usize| {
            turn.falls.iter().any(|fall| {
                let row = cell.row + rise(fall.distance);
                fall.cells.binary_search(&Cell { row, ..cell }).is_ok()
            })
        };
        let role = if turn.hit == Some(cell) {
            Role::Broken
        } else if stops.contains(&cell) {
            Role::Caught
        } else if fell_from(cell, |_| 0) {
            Role::Loose
        } else {
            Role::Plain
        };
        let rested = cave.has_mineral(cell) && !fell_from(cell, |distance| distance);
        let value = (rested || role != Role::Plain).into();
        Tile { value, role }
    };
    let excerpt = Excerpt::around(focus, (cave.width(), cave.height()), tile);
    (format!("throw {} {what}", index + 1), Some(excerpt))
}
