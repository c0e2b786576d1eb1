//! The shrinker's contract, and how a failure is shown.

use std::collections::HashSet;
use std::time::Instant;

use gridfall_harness::{Judge, Puzzle, shrink, try_shrink, verify};
use gridfall_model::bricks::Game as BricksGame;
use gridfall_model::mineral::{Cave, Game};
use gridfall_solver::mineral::Play;

use crate::legal_games;

fn full_cave() -> Vec<Game> {
    vec![Game::new(Cave::from_fn(30, 30, |_| true).unwrap(), [1, 2, 3]).unwrap()]
}

fn longest_drop(file: &[Game]) -> usize {
    let mut play = Play::new(file[0].cave());
    let falls = file[0]
        .throws()
        .flat_map(|throw| play.throw(throw).unwrap().falls);
    falls.map(|fall| fall.distance).max().unwrap_or(0)
}

#[test]
fn every_file_tested_is_legal_and_new() {
    let mut files = legal_games(Judge::Mineral, 5).map(|game| vec![game]);
    let file = files.find(|file| longest_drop(file) > 3).unwrap();
    let mut seen = HashSet::from([file.clone()]);
    let small = shrink(file, Some(Judge::Mineral), None, |file| {
        assert!(Puzzle::is_legal(file, Judge::Mineral) && seen.insert(file.to_vec()));
        longest_drop(file) > 3
    });
    assert_eq!((small[0].area(), small[0].throws().len()), (5 * 2, 1));
}

#[test]
fn a_failure_that_needs_a_tall_cave_is_nearly_smallest_after_200_runs() {
    let files = legal_games(Judge::Mineral, 6).map(|game| vec![game]);
    for file in files.filter(|file| longest_drop(file) >= 20).take(4) {
        let (mut runs, mut smallest) = (0, file[0].area());
        let stopped = try_shrink(file, Some(Judge::Mineral), None, |file| {
            runs += 1;
            let fails = longest_drop(file) >= 20;
            smallest = smallest.min(if fails { file[0].area() } else { smallest });
            if runs < 200 { Ok(fails) } else { Err("enough") }
        });
        assert_eq!((stopped, runs), (Err("enough"), 200));
        assert!(smallest <= 2 * 21 * 3 / 2, "{smallest} cells");
    }
}

#[test]
fn nothing_is_tested_after_the_deadline() {
    let kept = shrink(full_cave(), None, Some(Instant::now()), |_| unreachable!());
    assert_eq!(kept, full_cave());
}

#[test]
fn cases_that_do_not_matter_are_dropped() {
    let file: Vec<BricksGame> = legal_games(Judge::Bricks, 5).take(50).collect();
    let fewer_after_more = |file: &[BricksGame]| {
        file.windows(2)
            .any(|pair| pair[0].balls() > pair[1].balls())
    };
    let small = shrink(file, Some(Judge::Bricks), None, fewer_after_more);
    assert_eq!(
        Puzzle::input(&small),
        "2\n2 2 2\n0 0\n0 0\n1 2 2\n0 0\n0 0\n"
    );
}

#[test]
fn a_panic_is_shown_as_shrunk_puzzle_text() {
    let game = Game::new(Cave::from_rows(&["x.x", "xxx"]).unwrap(), [0]).unwrap();
    let report = verify(&game, |game| {
        assert!(game.cave().width() < 2);
        Ok(())
    });
    let text = report.unwrap_err().to_string();
    assert!(text.ends_with("\n\n1 2\n..\n0\n\nit panicked\n"), "{text}");
}
