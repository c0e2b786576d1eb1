//! Fixed searches and the work that they take, so that a rule which prunes less than it did
//! fails a test. After a change to the search, see that the new counts are as you meant them.

use std::sync::atomic::AtomicUsize;

use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Wall};

use super::context::Context;
use super::{Solver, plan};
use crate::switches::{Switch, Switches};

/// A wall of 12x15 with values drawn from `bag`.
fn noise(bag: &[u8], balls: usize, mut state: u32) -> Game {
    let value = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        bag[(state >> 16) as usize % bag.len()]
    };
    Game::new(Wall::from_fn(12, 15, value).unwrap(), balls).unwrap()
}

fn pattern(width: usize, balls: usize, value: fn(usize, usize) -> u8) -> Game {
    let wall = Wall::from_fn(width, 12, |Cell { row, column }| value(column, row));
    Game::new(wall.unwrap(), balls).unwrap()
}

fn games() -> [Game; 4] {
    [
        // The breadth-first search settles this one, and its work is its positions.
        noise(&[1, 1, 1, 2, 2], 4, 1),
        noise(&[1, 1, 1, 2, 2], 11, 1),
        noise(&[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 4], 13, 1),
        pattern(10, 8, |x, y| 1 + (x + y) as u8 % 2),
    ]
}

/// The bricks left, and the work done.
fn search(game: &Game, switches: &[Switch]) -> (usize, usize) {
    let work = AtomicUsize::new(0);
    let context = Context {
        switches: Switches::of(switches),
        table_bytes: 1 << 30,
        work: Some(&work),
        ..Context::default()
    };
    let line = plan::prove(game, plan::quick_search(game, &context), &context);
    assert!(line.optimal);
    (line.remaining, work.into_inner())
}

const EXPECTED: [(usize, usize); 4] = [(93, 51), (30, 460_323), (13, 642_218), (48, 395_875)];

/// The wide layout is always searched depth first. It hashes walls otherwise, so its tables lose
/// other entries.
const EXPECTED_WIDE: [(usize, usize); 4] =
    [(93, 1_297), (30, 459_273), (13, 645_481), (48, 395_875)];

#[test]
fn every_back_end_does_the_same_work() {
    let counts = |switches: &[Switch]| games().map(|game| search(&game, switches));
    assert_eq!(counts(&[]), EXPECTED);
    assert_eq!(counts(&[Switch::Portable]), EXPECTED);
    assert_eq!(counts(&[Switch::Wide]), EXPECTED_WIDE);
    assert_eq!(counts(&[Switch::Portable, Switch::Wide]), EXPECTED_WIDE);
}

/// Or else the counts above could not show that it was lost.
#[test]
fn every_rule_changes_a_count_and_no_answer() {
    use Switch::{NoBound, NoSleeping, NoTable, NoTwins};
    for switch in [NoSleeping, NoTwins, NoBound, NoTable] {
        let switches = &[switch];
        let found = games().map(|game| search(&game, switches));
        assert_eq!(
            found.map(|(remaining, _)| remaining),
            EXPECTED.map(|(remaining, _)| remaining),
            "{switches:?}"
        );
        let saves_work = found
            .iter()
            .zip(EXPECTED)
            .any(|(without, with)| without.1 > with.1);
        assert!(saves_work, "{switches:?}");
    }
}

#[test]
fn parts_halve_the_work_on_a_wall_with_columns_of_ones() {
    let game = pattern(15, 12, |x, y| 1 + u8::from(x % 4 != 3 && (x + y) % 2 == 1));
    let (remaining, work) = search(&game, &[]);
    let (remaining_without, work_without) = search(&game, &[Switch::NoParts]);
    assert_eq!(remaining, remaining_without);
    assert!(2 * work < work_without, "{work} against {work_without}");
}

#[test]
fn breadth_first_gives_the_line_of_depth_first() {
    let bags: [&[u8]; 3] = [&[1, 1, 2], &[1, 1, 1, 1, 1, 1, 2, 3], &[1, 1, 2, 5, 9]];
    for seed in 0..600 {
        let game = noise(bags[seed % 3], 1 + seed % 4, seed as u32);
        let line = |switches: &[Switch]| Solver::with_switches(switches).solve(&game);
        let expected = line(&[Switch::NoBreadth]);
        assert_eq!(line(&[]), expected, "{game}");
        assert_eq!(line(&[Switch::Portable]), expected, "{game}");
    }
}
