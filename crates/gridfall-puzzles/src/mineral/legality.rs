use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Flags, Game, Side, Throw, Turn};
use gridfall_solver::mineral::{Play, solve};

use super::IN_CAVE;
use crate::legality::{Excerpt, Place, Report, Role, Rule, Tile, counted};
use crate::{Judge, Sizes};

/// Events list every cell that falls, so the stops of a larger cluster than this go unmarked.
const MOST_CELLS_LISTED: usize = 1 << 20;

/// Every limit and promise of a mineral judge that a game breaks.
pub fn check(game: &Game, judge: Judge) -> Report {
    let mut report = broken_limits(game, judge);
    let mut play = Play::new(game.cave());
    let starts_loose = check_start(&mut report, game.cave(), &play.loose());
    for (index, throw) in game.throws().enumerate() {
        let Some(rule) = broken_promise(play.throw_quietly(throw).expect(IN_CAVE), judge) else {
            continue;
        };
        let what = match rule {
            Rule::Ledge => "drops a cluster that catches on a ledge",
            // One hit frees at most two.
            _ if starts_loose && index == 0 => "leaves two or more clusters loose",
            _ => "leaves two clusters loose",
        };
        let message = || format!("throw {} {what}", index + 1);
        report.add(rule, Place::Throw(index), message, || {
            Some(draw_throw(game, index, throw, rule))
        });
    }
    report
}

/// What [`check`] would say, without the cost of saying why.
pub(super) fn is_legal(game: &Game, judge: Judge) -> bool {
    let flags = solve(game).flags;
    broken_limits(game, judge).is_legal()
        && !flags.loose_at_start
        && broken_promise(flags, judge).is_none()
}

pub(super) fn keeps_promises(turn: &Turn, judge: Judge) -> bool {
    let mut flags = Flags::default();
    flags.two_clusters = (turn.falls.len() > 1).then_some(0);
    flags.ledge = turn.falls.iter().position(|fall| fall.caught_on_ledge());
    broken_promise(flags, judge).is_none()
}

fn broken_promise(flags: Flags, judge: Judge) -> Option<Rule> {
    let ledge = flags
        .ledge
        .filter(|_| judge == Judge::Mineral)
        .map(|_| Rule::Ledge);
    flags.two_clusters.map(|_| Rule::TwoClusters).or(ledge)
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

/// Whether anything is loose.
fn check_start(report: &mut Report, cave: &Cave, loose: &Cave) -> bool {
    let count = loose.count();
    let Some(first) = loose.minerals().take(count).next() else {
        return false;
    };
    let (minerals, column, height) = (counted(count, "mineral"), first.column + 1, first.row + 1);
    let message = || {
        format!(
            "the cave starts with {minerals} loose, the lowest in column {column} at height {height}"
        )
    };
    report.add(Rule::LooseAtStart, Place::Input, message, || {
        Some(draw(cave, loose, first, &[]))
    });
    true
}

/// Plays the game again up to the throw. Few faults are drawn, so this is done only a few times.
fn draw_throw(game: &Game, index: usize, throw: Throw, rule: Rule) -> Excerpt {
    let mut play = Play::new(game.cave());
    for earlier in game.throws().take(index) {
        play.throw_quietly(earlier).expect(IN_CAVE);
    }
    let mut cave = play.cave();
    let mut marks = Vec::new();
    if let Some(hit) = first_in_row(&cave, throw) {
        cave.set(hit, false).expect(IN_CAVE);
        marks.push((hit, Role::Broken));
    }
    let loose = Play::new(&cave).loose();
    if rule == Rule::Ledge && loose.count() <= MOST_CELLS_LISTED {
        let stops = play
            .throw(throw)
            .expect(IN_CAVE)
            .falls
            .into_iter()
            .flat_map(|fall| fall.stops);
        marks.extend(stops.map(|stop| (stop, Role::Caught)));
    }
    let focus = marks
        .last()
        .map(|&(cell, _)| cell)
        .or_else(|| loose.minerals().next());
    draw(&cave, &loose, focus.expect("something falls"), &marks)
}

fn first_in_row(cave: &Cave, Throw { row, side }: Throw) -> Option<Cell> {
    let cells = (0..cave.width()).map(|column| Cell { row, column });
    let mut minerals = cells.filter(|&cell| cave.has_mineral(cell));
    if side == Side::Left {
        minerals.next()
    } else {
        minerals.next_back()
    }
}

fn draw(cave: &Cave, loose: &Cave, focus: Cell, marks: &[(Cell, Role)]) -> Excerpt {
    Excerpt::around(focus, (cave.width(), cave.height()), |cell| {
        let role = match marks.iter().find(|&&(marked, _)| marked == cell) {
            Some(&(_, role)) => role,
            None if loose.has_mineral(cell) => Role::Loose,
            None => Role::Plain,
        };
        let value = (cave.has_mineral(cell) || role == Role::Broken).into();
        Tile { value, role }
    })
}
