//! The generators, the shrinker and the test sets against the catalogue of wrong solvers.

use gridfall_harness::{Judge, Mistake, Puzzle, Recipe, try_shrink};
use gridfall_model::bricks::Game as BricksGame;
use gridfall_model::mineral::Game as MineralGame;

use crate::legal_games;

/// Right on every input of the `mineral` judge.
const NEED_A_LEDGE: [&str; 2] = ["inner-ledge", "ledge-above-own-cells"];
/// Right on every file of one case.
const NEED_TWO_CASES: [&str; 3] = ["best-not-reset", "wall-not-cleared", "memo-not-cleared"];

/// The fewest cells known to expose a mistake, where that is more than ten.
fn fewest_cells(judge: Judge, name: &str) -> usize {
    match (judge, name) {
        (Judge::Bricks, "queue-too-small" | "best-starts-at-99") => 104,
        (_, "queue-too-small") => 5_001,
        (_, "deep-recursion") => 1_001,
        (_, "cluster-size-in-one-byte") => 258,
        (_, "count-in-one-byte") => 130,
        (_, "drop-capped") => 104,
        (_, "array-too-small") => 100,
        (_, "row-in-64-bits") => 65,
        (_, "ledge-above-own-cells") => 40,
        (_, "inner-ledge") => 35,
        (_, "chain-cut-short") => 22,
        (_, "reach-cut-short") => 18,
        (_, "own-cells-block") => 15,
        (_, "memo-by-heights") => 12,
        _ => 10,
    }
}

fn generators_catch_and_shrink<P: Puzzle>(judge: Judge, count: usize) {
    let mut games: Vec<P> = legal_games(judge, 1).take(count).collect();
    games.sort_by_key(P::area);
    for mistake in P::MISTAKES {
        let name = mistake.name;
        let cases = if NEED_TWO_CASES.contains(&name) {
            50
        } else {
            1
        };
        let failure = games.chunks(cases).find(|file| mistake.is_caught_by(file));
        let failure = failure.unwrap_or_else(|| panic!("no game catches {name}"));
        // An early game may be small already, so start from a larger one if there is one nearby.
        let larger = games[count / 2..]
            .chunks(cases)
            .take(100)
            .find(|file| mistake.is_caught_by(file));
        assert_shrinks(mistake, judge, larger.unwrap_or(failure));
    }
}

/// To within 1.5 times the fewest cells known. The test's error ends the shrinking there.
fn assert_shrinks<P: Puzzle>(mistake: &Mistake<P>, judge: Judge, file: &[P]) {
    let goal = fewest_cells(judge, mistake.name) * 3 / 2;
    let is_small = |file: &[P]| file.iter().map(P::area).sum::<usize>() <= goal;
    let outcome = try_shrink(file.to_vec(), Some(judge), None, |file| {
        let fails = mistake.is_caught_by(file);
        if fails && is_small(file) {
            Err("small enough")
        } else {
            Ok(fails)
        }
    });
    if let Ok(file) = outcome {
        assert!(is_small(&file), "{}:\n{}", mistake.name, P::input(&file));
    }
}

#[test]
fn generated_caves_catch_every_mistake_and_shrink() {
    generators_catch_and_shrink::<MineralGame>(Judge::Mineral2, 400);
}

#[test]
fn generated_walls_catch_every_mistake_and_shrink() {
    generators_catch_and_shrink::<BricksGame>(Judge::Bricks, 4_000);
}

/// The mistakes that get past the edge cases of a set of 100, which are the same for every seed.
fn missed_by_any_set<P: Puzzle>(judge: Judge) -> Vec<&'static str> {
    let mut set = Recipe::legal(judge).test_set::<P>(100);
    set.retain(|file| &file.name[3..] == "-edge");
    let is_missed =
        |mistake: &&Mistake<P>| !set.iter().any(|file| mistake.is_caught_by(&file.games(0)));
    assert!(
        set.iter()
            .all(|file| file.games(0) == file.games(1) && P::is_legal(&file.games(0), judge))
    );
    P::MISTAKES
        .iter()
        .filter(is_missed)
        .map(|mistake| mistake.name)
        .collect()
}

#[test]
fn a_set_of_100_from_any_seed_catches_every_mistake() {
    assert_eq!(
        missed_by_any_set::<MineralGame>(Judge::Mineral),
        NEED_A_LEDGE
    );
    assert_eq!(missed_by_any_set::<MineralGame>(Judge::Mineral2), [""; 0]);
    assert_eq!(missed_by_any_set::<BricksGame>(Judge::Bricks), [""; 0]);
}

/// A flaw that never shows leaves the plain program, so this also shows that it is right, and
/// that each other mistake is caught for its own flaw.
#[test]
fn mistakes_are_right_where_their_flaw_cannot_show() {
    fn assert_right<P: Puzzle>(judge: Judge, names: &[&str], count: usize) {
        for game in legal_games::<P>(judge, 2).take(count) {
            let file = [game];
            for mistake in P::MISTAKES
                .iter()
                .filter(|mistake| names.contains(&mistake.name))
            {
                assert!(
                    !mistake.is_caught_by(&file),
                    "{}:\n{}",
                    mistake.name,
                    P::input(&file)
                );
            }
        }
    }
    assert_right::<MineralGame>(Judge::Mineral, &NEED_A_LEDGE, 150);
    assert_right::<BricksGame>(Judge::Bricks, &NEED_TWO_CASES, 150);
}
