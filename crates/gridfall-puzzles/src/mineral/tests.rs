//! What mineral does in ways of its own, against the reference and against its format.

use std::cell::Cell;

use gridfall_harness::frames::Blame;
use gridfall_harness::legality::Place;
use gridfall_harness::{
    Editor, Generator, Grid, InputText, Puzzle, Rng, Sizes, Values, game_of, shrink,
};
use gridfall_model::format::{self, Breach, Wanted};
use gridfall_model::mineral::Game;
use gridfall_reference::mineral as reference;

use super::edit::case_of;
use super::promises::{LEDGE, LOOSE_AT_START, TWO_CLUSTERS};
use super::puzzle::{Mineral, Mineral2};
use super::rule::{Play, loose_cells};

/// Small games, legal or not.
fn games(count: u32) -> impl Iterator<Item = Game> {
    let sizes = Sizes::boards(1..=16, 1..=16).with_moves(1..=12);
    let generator = Generator::beyond_promises(Mineral2::JUDGE, sizes);
    (0..count)
        .map(move |index| game_of::<Mineral2>(&generator.sample(&mut Rng::seeded(4, index)).case))
}

#[test]
fn the_plain_rule_plays_as_the_reference_does() {
    for game in games(3_000) {
        let mut play = Play::new(game.cave().grid());
        let mut reference = reference::Play::new(game.cave());
        let loose: Vec<_> = reference
            .loose()
            .minerals()
            .map(|cell| cell.point())
            .collect();
        assert_eq!(loose_cells(&play.cave), loose, "{game}");
        for (index, throw) in game.throws().enumerate() {
            let turn = reference.throw(throw).unwrap();
            let is_plain = turn.falls.len() < 2 && (index > 0 || loose.is_empty());
            assert_eq!(play.foresee(throw.row).is_some(), is_plain, "{game}");
            assert_eq!(play.throw(throw.row), turn, "{game}");
            assert_eq!(play.cave, reference.cave().grid(), "{game}");
        }
    }
}

/// The promises that the reference sees broken, each with how many minerals are loose then.
fn broken_promises(game: &Game, allows_ledges: bool) -> Vec<(&'static str, Place, usize)> {
    let mut play = reference::Play::new(game.cave());
    let mut faults = vec![(LOOSE_AT_START, Place::Input, play.loose().count())];
    for (index, throw) in game.throws().enumerate() {
        let falls = play.throw(throw).unwrap().falls;
        let rule = match falls.as_slice() {
            [_, _, ..] => TWO_CLUSTERS,
            [fall] if !allows_ledges && fall.caught_on_ledge() => LEDGE,
            _ => continue,
        };
        let loose = falls.iter().map(|fall| fall.cells.len()).sum();
        faults.push((rule, Place::Move("throw", index), loose));
    }
    faults.retain(|&(.., loose)| loose > 0);
    faults
}

/// The limits and promises that a judge's format finds broken.
fn breaches<P: Puzzle>(text: &str) -> Vec<&'static str> {
    let wanted = Wanted::Breaches;
    let made = format::read(text.as_bytes(), P::input, false, wanted)
        .unwrap()
        .value
        .remove(0);
    let name = |breach: &Breach| match breach {
        Breach::Limit(field, _) => field.rule(),
        Breach::Promise(rule) | Breach::Cells(rule, ..) => rule,
    };
    made.breaches.iter().map(name).collect()
}

/// Gives the first promise that the game breaks.
fn compare_check_and_format<const LEDGES: bool>(game: &Game) -> Option<&'static str> {
    let text = game.to_string();
    let faults = Mineral::<LEDGES>::JUDGE
        .check(InputText::quiet(&text))
        .unwrap();
    let expected = broken_promises(game, LEDGES);
    let first = expected.first().map(|&(rule, ..)| rule);
    assert_eq!(
        breaches::<Mineral<LEDGES>>(&text),
        first.as_slice(),
        "{game}"
    );
    assert_eq!(faults.listed().len(), expected.len(), "{game}");
    for (fault, (rule, place, loose)) in faults.listed().iter().zip(expected) {
        assert_eq!((fault.rule, fault.place), (rule, place), "{game}");
        if let Some(excerpt) = &fault.excerpt {
            let marks = excerpt
                .rows
                .iter()
                .flat_map(|(_, row)| row.matches(['o', '@']));
            assert_eq!(marks.count(), loose, "{game}");
        }
    }
    first
}

#[test]
fn check_and_the_format_find_the_broken_promises_that_the_reference_sees() {
    let mut met = Vec::new();
    for game in games(1_000) {
        met.extend(compare_check_and_format::<false>(&game));
        compare_check_and_format::<true>(&game);
    }
    met.sort_unstable();
    met.dedup();
    assert_eq!(met, [LEDGE, LOOSE_AT_START, TWO_CLUSTERS]);
}

#[test]
fn check_and_the_format_have_the_same_limits_and_the_format_plays_nothing_past_them() {
    let limits = [
        (100, 100, 100, None),
        (101, 3, 1, Some("width")),
        (3, 101, 1, Some("height")),
        (3, 3, 101, Some("throw-count")),
    ];
    for (width, height, throws, limit) in limits {
        let cave = Grid::from_fn(width, height, |point| (point == (1, 2)).into());
        let text = game_of::<Mineral>(&case_of(cave, vec![0; throws])).to_string();
        let faults = <Mineral>::JUDGE.check(InputText::quiet(&text)).unwrap();
        let rules: Vec<&str> = faults.listed().iter().map(|fault| fault.rule).collect();
        assert_eq!(rules, [limit.as_slice(), &[LOOSE_AT_START]].concat());
        assert_eq!(breaches::<Mineral>(&text), rules[..1]);
    }
}

#[test]
fn a_large_cave_is_drawn_around_its_fault() {
    let cave = Grid::from_fn(100, 100, |point| (point == (99, 70)).into());
    let text = <Mineral>::JUDGE.write(&[case_of(cave, [0])]);
    let faults = <Mineral>::JUDGE.check(InputText::quiet(&text)).unwrap();
    let rows = &faults.listed()[0].excerpt.as_ref().unwrap().rows;
    assert!(rows.contains(&(71, ".".repeat(63) + "o")), "{rows:?}");
}

#[test]
fn a_blamed_throw_says_which_cluster_falls_how_far_onto_what() {
    let judge = <Mineral>::JUDGE;
    let input = judge
        .read(InputText::quiet("4 3\nxxx\nx..\nx..\nx.x\n1\n4\n"))
        .unwrap();
    let told = judge.right_play(
        &input[0],
        Some(Blame {
            index: 0,
            is_first: true,
        }),
    );
    assert_eq!(
        told[1].to_string(),
        "Throw 1 of 1: from the left, it breaks the mineral at height 4, column 1; \
         a cluster of 2 comes loose (height 4, columns 2 to 3); \
         it falls 2 rows onto the mineral at height 1, column 3."
    );
}

/// A slow program allows few runs, and a long drop is the hardest thing to keep while cutting.
#[test]
fn a_failure_that_needs_a_tall_cave_is_nearly_smallest_after_200_runs() {
    let judge = <Mineral>::JUDGE;
    let fails = |case: &Values| judge.profile(case).measure(("land", "rows")) >= 20;
    let cases = (0..).map(|index| {
        Generator::legal(judge)
            .at_level(index as usize)
            .sample(&mut Rng::seeded(6, index))
            .case
    });
    for case in cases.filter(fails).take(4) {
        let runs = Cell::new(0);
        let mut smallest = case.board().cells.len();
        let spent = || f64::from(runs.get() >= 200);
        shrink(vec![case], Editor::new(judge, true), &spent, &mut |input| {
            runs.update(|runs| runs + 1);
            let fails = fails(&input[0]);
            if fails {
                smallest = smallest.min(input[0].board().cells.len());
            }
            fails
        });
        // The smallest has 2 columns of 21 rows.
        assert!(smallest <= 2 * 21 * 3 / 2, "{smallest} cells");
    }
}
