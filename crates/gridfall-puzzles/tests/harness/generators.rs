//! What the generators reach. Run with `--nocapture` to see the counters.

use gridfall_harness::{Counters, Dice, Judge, Puzzle, Recipe, Sizes, bricks, mineral};
use gridfall_model::bricks::Game as BricksGame;
use gridfall_model::mineral::Game as MineralGame;

use crate::legal_games;

#[expect(clippy::print_stdout, reason = "the counters are worth reading")]
fn assert_reaches_all_but(title: &str, counters: Counters, impossible: &[&str]) {
    println!("{title}\n{counters}");
    assert_eq!(counters.missing(), impossible, "{title}");
}

#[test]
fn legal_caves_reach_all_that_their_judge_allows() {
    let count = |judge| {
        legal_games(judge, 1)
            .take(500)
            .map(|game| mineral::events(&game))
            .collect()
    };
    let never = [
        "a ledge landing",
        "two clusters",
        "ten clusters",
        "a loose start",
        "127 to 129 columns",
    ];
    assert_reaches_all_but("mineral", count(Judge::Mineral), &never);
    assert_reaches_all_but("mineral2", count(Judge::Mineral2), &never[1..]);
}

#[test]
fn legal_walls_reach_all_that_their_judge_allows() {
    let games = legal_games(Judge::Bricks, 1).take(2_000);
    let never = ["a floating start", "8 hits", "64 columns", "64 rows"];
    assert_reaches_all_but(
        "bricks",
        games.map(|game| bricks::events(&game)).collect(),
        &never,
    );
}

#[test]
fn trials_reach_beyond_the_promises() {
    let dice = || (0..1_500).map(|index| Dice::seeded(1, index));
    let caves = dice().map(|mut dice| mineral::events(&mineral::trial_game(&mut dice)));
    assert_reaches_all_but("mineral trials", caves.collect(), &[]);
    let walls = dice().map(|mut dice| bricks::events(&bricks::trial_game(&mut dice)));
    assert_reaches_all_but("bricks trials", walls.collect(), &[]);
}

fn every_shape_is_legal<P: Puzzle>(judge: Judge) {
    for shape in P::SHAPES {
        let recipe = Recipe::legal(judge).shaped(shape).unwrap();
        for (index, level) in (0..).zip([0; 40].into_iter().chain(0..Recipe::LEVELS)) {
            let file = [recipe
                .at_level(level)
                .sample::<P>(&mut Dice::seeded(2, index))
                .game];
            assert!(
                P::is_legal(&file, judge),
                "{}:\n{}",
                shape.name,
                P::input(&file)
            );
        }
    }
}

#[test]
fn every_shape_is_legal_at_every_level() {
    every_shape_is_legal::<MineralGame>(Judge::Mineral);
    every_shape_is_legal::<MineralGame>(Judge::Mineral2);
    every_shape_is_legal::<BricksGame>(Judge::Bricks);
}

#[test]
fn a_cave_has_exactly_the_size_asked_for_however_many_throws_it_must_bear() {
    for (index, (width, height)) in (0..).zip((1..=9).flat_map(|w| (1..=12).map(move |h| (w, h)))) {
        let sizes = Sizes::boards(width..=width, height..=height).with_moves(100..=100);
        let recipe = Recipe::legal(Judge::Mineral).sized(&sizes).unwrap();
        let game: MineralGame = recipe.sample(&mut Dice::seeded(3, index)).game;
        let cave = game.cave();
        assert_eq!(
            (cave.width(), cave.height(), game.throws().len()),
            (width, height, 100)
        );
    }
}
