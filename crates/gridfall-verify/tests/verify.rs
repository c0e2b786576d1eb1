//! The crate as an outside project uses it.

use std::cell::RefCell;
use std::fmt::Display;

use arbitrary::{Arbitrary, Unstructured};
use gridfall_reference as reference;
use gridfall_verify::puzzles::Mineral;
use gridfall_verify::{BRICKS, Legal, MINERAL, PUYO, SHARK, TILES, TILES_HARD, Verify};
use gridfall_verify::{Format, FormatError, Puzzle, Trace, bricks, mineral, tiles};
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

#[test]
fn a_seed_and_a_count_fix_the_inputs() {
    let inputs = |seed| {
        let seen = RefCell::new(Vec::new());
        let right = |input: &str| {
            seen.borrow_mut().push(input.to_owned());
            let game = mineral::read(input.as_bytes()).unwrap().value;
            reference::mineral::solve(&game).cave.to_string()
        };
        (Verify::new(MINERAL).seed(seed).cases(200).run_text(right)).unwrap();
        seen.take()
    };
    let first = inputs(1);
    assert!((200..300).contains(&first.len()), "{}", first.len());
    assert!(first == inputs(1) && first != inputs(2));
}

#[test]
fn a_wrong_answer_is_shrunk_and_printed_as_stress_prints_it() {
    let untouched = |game: &mineral::Game| game.cave().clone();
    let failure = Verify::new(MINERAL).run(untouched).unwrap_err();
    let texts = [failure.input(), failure.expected(), failure.actual()];
    assert_eq!(texts, ["1 1\nx\n1\n1\n", ".\n", "x\n"]);
    assert!(format!("{failure:?}").starts_with("\nWRONG ANSWER after 1 case (seed 0)\n"));
}

#[test]
fn a_panic_is_a_failure_with_its_words() {
    let narrow = |game: &bricks::Game| {
        assert!(game.wall().width() < 3, "too wide");
        reference::bricks::solve(game).remaining
    };
    let failure = Verify::new(BRICKS).run(narrow).unwrap_err();
    assert_eq!(failure.input(), "1\n1 3 2\n0 0 0\n0 0 0\n");
    let report = failure.to_string();
    assert!(
        report.starts_with("RUNTIME ERROR") && report.contains("too wide"),
        "{report}"
    );
}

#[test]
fn a_fuzzers_bytes_try_one_game_and_its_failure_is_shrunk() {
    let mut games = 0;
    let counted = |game: &mineral::Game| {
        games += 1;
        reference::mineral::solve(game).cave
    };
    Verify::new(MINERAL)
        .bytes(b"any bytes")
        .run(counted)
        .unwrap();
    assert_eq!(games, 1);
    let failure = Verify::new(MINERAL).bytes(&[]).run(|_| "?").unwrap_err();
    assert_eq!(failure.input(), "1 1\n.\n1\n1\n");
}

#[test]
fn every_puzzle_takes_its_typed_game() {
    let puyo = |game: &_| reference::puyo::solve(game).steps;
    Verify::new(PUYO).cases(50).run(puyo).unwrap();
    let shark = |game: &_| reference::shark::solve(game).score;
    Verify::new(SHARK).cases(50).run(shark).unwrap();
    let five_moves = |game: &tiles::Game| {
        reference::tiles::solve(&tiles::Game::new(game.board().clone(), 5).unwrap()).largest
    };
    Verify::new(TILES)
        .bytes(b"any bytes")
        .run(five_moves)
        .unwrap();
    let failure = Verify::new(TILES_HARD).run(five_moves).unwrap_err();
    assert!(
        failure.to_string().contains("(only-five-moves)"),
        "{failure}"
    );
}

fn assert_legal(Legal { game, .. }: Legal<Mineral>) {
    assert_eq!(
        reference::mineral::solve(&game).flags,
        mineral::Flags::default()
    );
    assert!((1..=100).contains(&game.throws().len()));
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(64))]

    #[test]
    fn the_strategy_and_arbitrary_give_legal_games(legal: Legal<Mineral>, bytes: Vec<u8>) {
        assert_legal(legal);
        assert_legal(Legal::arbitrary(&mut Unstructured::new(&bytes)).unwrap());
    }
}

#[test]
fn a_failing_property_ends_on_a_board_as_small_as_a_hunt_gives() {
    let falls_far = |game: &mineral::Game| {
        let mut play = reference::mineral::Play::new(game.cave());
        let mut falls = game
            .throws()
            .flat_map(|throw| play.throw(throw).unwrap().falls);
        falls.any(|fall| fall.distance >= 3)
    };
    let outcome = TestRunner::deterministic().run(&any::<Legal<Mineral>>(), |legal| {
        assert_legal(legal.clone());
        prop_assert!(!falls_far(&legal.game));
        Ok(())
    });
    let Err(TestError::Fail(_, smallest)) = outcome else {
        panic!("{outcome:?}");
    };
    let cave = smallest.game.cave();
    assert_eq!(
        (cave.width() * cave.height(), smallest.game.throws().len()),
        (8, 1),
        "{smallest:#?}"
    );
}

/// Its fast solver is wrong from 7 on.
#[derive(Clone, Copy, Debug)]
struct Double;

impl Puzzle for Double {
    type Game = u32;
    const NAME: &str = "double";

    fn input(format: &mut Format) -> Result<u32, FormatError> {
        format.number("A", 0..=100)
    }

    fn play(&number: &u32, _: &mut Trace) -> impl Display {
        number + number
    }

    fn solve(&number: &u32, _: &mut Trace) -> impl Display {
        number.min(6) * 2
    }
}

#[test]
fn a_right_solver_is_not_blamed_where_the_engines_disagree() {
    let by_solver = Verify::new(Double).run(|number| number * 2).unwrap_err();
    for failure in [by_solver, Verify::new(Double).run_engines().unwrap_err()] {
        assert!(failure.engines_disagree(), "{failure}");
        assert!(!failure.to_string().contains("WRONG ANSWER"));
        let texts = [failure.input(), failure.expected(), failure.actual()];
        assert_eq!(texts.map(str::trim), ["7", "14", "12"]);
    }
}
