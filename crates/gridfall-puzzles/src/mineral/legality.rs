//! The judges' promises. Generated cases are held to them by the plain rule. `check` takes caves
//! that only the solver can play, so it asks that what each throw does.

use gridfall_harness::legality::{Excerpt, Faults, Place};
use gridfall_harness::{Case, InputText, Judge, message};
use gridfall_model::Cell;
use gridfall_model::mineral::{Cave, Fall, Game, Side, Throw, Turn};
use gridfall_solver::mineral::Play;

use super::{IN_CAVE, MESSAGES, rule};

/// No mineral is loose before the first throw.
pub(super) const LOOSE_AT_START: &str = "loose-at-start";
/// No throw leaves two clusters loose.
pub(super) const TWO_CLUSTERS: &str = "two-clusters";
/// A falling cluster is stopped by the lowest of its cells in some column.
pub(super) const LEDGE: &str = "ledge";

/// Events list every cell that falls, so the stops of a larger cluster than this go unmarked.
const MOST_CELLS_LISTED: usize = 1 << 20;

pub(super) fn keeps_promises(case: &Case, judge: &Judge) -> bool {
    let mut play = rule::Play::new(&case.grid);
    case.moves.iter().all(|&row| {
        let is_allowed = allows(judge, play.foresee(row).as_ref());
        if is_allowed {
            play.throw(row);
        }
        is_allowed
    })
}

/// Whether a judge allows a throw. None allows one that the plain rule cannot foresee.
pub(super) fn allows(judge: &Judge, foreseen: Option<&Turn>) -> bool {
    foreseen.is_some_and(|turn| {
        !judge.promises.contains(&LEDGE) || !turn.falls.iter().any(Fall::caught_on_ledge)
    })
}

pub(super) fn check(text: InputText, game: &Game, judge: &Judge) -> Faults {
    let (mut faults, cave) = (Faults::new(text, game), game.cave());
    faults.limit_height(Place::Input, cave.height(), &judge.sizes);
    faults.limit_width(Place::Input, cave.width(), &judge.sizes);
    let throws = (game.throws().len(), &judge.sizes.moves);
    faults.limit("throw-count", Place::Input, throws, |count| {
        message!("throws", count)
    });
    let mut play = Play::new(cave);
    let starts_loose = check_start(&mut faults, cave, &play.loose());
    for (index, stick) in game.throws().enumerate() {
        let flags = play.throw_quietly(stick).expect(IN_CAVE);
        let rule = match (flags.two_clusters, flags.ledge) {
            (Some(_), _) => TWO_CLUSTERS,
            (_, Some(_)) if judge.promises.contains(&LEDGE) => LEDGE,
            _ => continue,
        };
        let throw = index + 1;
        let message = || match rule {
            LEDGE => message!("fault-ledge", throw),
            // One hit frees at most two.
            _ if starts_loose && index == 0 => message!("fault-many-clusters", throw),
            _ => message!("fault-two-clusters", throw),
        };
        faults.add(rule, Place::Move("throw", index), message, || {
            Some(draw_throw(game, index, stick, rule))
        });
    }
    if !faults.is_legal() && faults.listed().iter().all(|fault| fault.rule == LEDGE) {
        faults.remark = Some(message!("legal-with-ledges"));
    }
    faults
}

/// Whether anything is loose.
fn check_start(faults: &mut Faults, cave: &Cave, loose: &Cave) -> bool {
    let count = loose.count();
    let Some(first) = loose.minerals().take(count).next() else {
        return false;
    };
    let (column, height) = (first.column + 1, first.row + 1);
    let message = || message!("fault-loose-at-start", count, column, height);
    faults.add(LOOSE_AT_START, Place::Input, message, || {
        Some(draw(cave, loose, first, &[]))
    });
    true
}

/// Plays the game again up to the throw. Few faults are drawn, so this is done only a few times.
fn draw_throw(game: &Game, index: usize, throw: Throw, rule: &str) -> Excerpt {
    let mut play = Play::new(game.cave());
    for earlier in game.throws().take(index) {
        play.throw_quietly(earlier).expect(IN_CAVE);
    }
    let mut cave = play.cave();
    let mut marks = Vec::new();
    if let Some(hit) = first_in_row(&cave, throw) {
        cave.set(hit, false).expect(IN_CAVE);
        marks.push((hit, '*'));
    }
    let loose = Play::new(&cave).loose();
    if rule == LEDGE && loose.count() <= MOST_CELLS_LISTED {
        let stops = play
            .throw(throw)
            .expect(IN_CAVE)
            .falls
            .into_iter()
            .flat_map(|fall| fall.stops);
        marks.extend(stops.map(|stop| (stop, '@')));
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

fn draw(cave: &Cave, loose: &Cave, focus: Cell, marks: &[(Cell, char)]) -> Excerpt {
    let key = [
        ('*', message!("key-broken")),
        ('o', message!("key-loose")),
        ('@', message!("key-caught")),
    ];
    Excerpt::around(
        focus,
        (cave.width(), cave.height()),
        key,
        |cell| match marks.iter().find(|&&(marked, _)| marked == cell) {
            Some(&(_, mark)) => mark,
            None if loose.has_mineral(cell) => 'o',
            None if cave.has_mineral(cell) => 'x',
            None => '.',
        },
    )
}
