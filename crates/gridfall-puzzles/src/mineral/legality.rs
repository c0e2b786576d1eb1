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

#[cfg(test)]
mod tests {
    use gridfall_harness::{Dice, Recipe, Sizes};

    use super::*;
    use crate::mineral::{MINERAL, MINERAL2, Mineral, to_game};

    /// The promises that the reference sees broken, each with how many minerals are loose then.
    fn broken_promises(game: &Game, judge: &Judge) -> Vec<(&'static str, Place, usize)> {
        let mut play = gridfall_reference::mineral::Play::new(game.cave());
        let mut faults = vec![(LOOSE_AT_START, Place::Input, play.loose().count())];
        for (index, throw) in game.throws().enumerate() {
            let falls = play.throw(throw).unwrap().falls;
            let rule = match falls.as_slice() {
                [_, _, ..] => TWO_CLUSTERS,
                [fall] if *judge == MINERAL && fall.caught_on_ledge() => LEDGE,
                _ => continue,
            };
            let loose = falls.iter().map(|fall| fall.cells.len()).sum();
            faults.push((rule, Place::Move("throw", index), loose));
        }
        faults.retain(|&(.., loose)| loose > 0);
        faults
    }

    #[test]
    fn a_cave_has_the_faults_that_the_reference_sees() {
        let sizes = Sizes::boards(1..=16, 1..=16).with_moves(1..=12);
        let recipe = Recipe::beyond_promises(&Mineral, sizes);
        for (index, judge) in (0..1_000).zip([&MINERAL, &MINERAL2].into_iter().cycle()) {
            let case = recipe.sample(&mut Dice::seeded(4, index)).case;
            let game = to_game(&case);
            let faults = check(InputText::quiet(""), &game, judge);
            let expected = broken_promises(&game, judge);
            assert_eq!(keeps_promises(&case, judge), expected.is_empty(), "{game}");
            assert_eq!(faults.listed().len(), expected.len(), "{game}");
            for (fault, (rule, place, loose)) in faults.listed().iter().zip(expected) {
                assert_eq!((fault.rule, fault.place), (rule, place), "{game}");
                if let Some(excerpt) = &fault.excerpt {
                    let marks = excerpt
                        .rows
                        .iter()
                        .flat_map(|row| row.1.matches(['o', '@']));
                    assert_eq!(marks.count(), loose, "{game}");
                }
            }
        }
    }

    #[test]
    fn a_large_cave_is_drawn_around_its_fault() {
        let cave = Cave::from_fn(100, 100, |cell| (cell.row, cell.column) == (70, 99));
        let game = Game::new(cave.unwrap(), [0]).unwrap();
        let faults = check(InputText::quiet(""), &game, &MINERAL);
        let rows = &faults.listed()[0].excerpt.as_ref().unwrap().rows;
        assert!(rows.contains(&(71, ".".repeat(63) + "o")), "{rows:?}");
    }
}
