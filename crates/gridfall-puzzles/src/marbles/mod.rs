//! Marbles: tilt a board until the red marble drops into the hole, and the blue one does not.
//!
//! A move is its place in `Direction::ALL`.

mod known;
mod messages;
mod replay;
mod shapes;
mod wrong;

use std::fmt::Display;

use gridfall_harness::frames::{Menu, Search};
use gridfall_harness::oracle::Space;
use gridfall_harness::{
    Format, FormatError, Generator, Grid, Hooks, Judge, Mistake, Oracle, Puzzle, Shape, SizeClass,
    Trace, Values, game_of,
};
use gridfall_model::marbles::{
    BLUE, EMPTY, Game, HOLE, MOST_TILTS, RED, WALL, input, is_on_border,
};
use gridfall_reference::marbles as reference;

use shapes::HORIZON;
use wrong::answer;

/// `marbles`, BOJ 13460. The answer is the fewest tilts that win, or -1.
#[derive(Clone, Copy, Debug)]
pub struct Marbles;

impl Puzzle for Marbles {
    type Game = Game;

    const NAME: &str = "marbles";
    const SECONDS: u64 = 2;
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        aliases: &["13460", "구슬탈출2"],
        // A right program may try all million sequences of tilts, so the tests are few.
        classes: &[
            SizeClass::boards(3..=5, 3..=5, 1, 150),
            // No step of a trace tells one blocked corridor from another, so these are noise.
            SizeClass::boards(5..=8, 3..=3, 1, 120).only("noise"),
            SizeClass::boards(3..=3, 5..=8, 1, 120).only("noise"),
            SizeClass::boards(3..=10, 3..=4, 1, 60),
            SizeClass::boards(3..=4, 3..=10, 1, 60),
            SizeClass::boards(5..=7, 5..=7, 4, 400),
            SizeClass::boards(6..=10, 6..=10, 3, 250),
            SizeClass::boards(10..=10, 10..=10, 2, 150),
        ],
        fixed_choices: include_str!("marbles.choices"),
        messages: Some(&messages::MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_names: &["tilts"],
        look: replay::look,
        hooks: Hooks {
            known: known::boards,
            steer: Some(steer),
            search: Some(Search {
                menu: |_| Menu::of_directions(replay::NAMES, MOST_TILTS),
                best: |case, _| (replay::best(&game_of::<Marbles>(case)), true),
                follow: |case, moves, trace| {
                    replay::follow(&game_of::<Marbles>(case), moves, trace)
                },
            }),
            ..Hooks::NONE
        },
        ..Judge::of::<Marbles>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format)
    }

    fn play(game: &Game, _: &mut Trace) -> impl Display {
        answer(reference::solve(game))
    }

    fn solve(game: &Game, _: &mut Trace) -> impl Display {
        answer(gridfall_solver::marbles::solve(game))
    }

    /// Walls the border, and leaves one of each piece if there is room.
    fn repair(board: &mut Grid) {
        let (border, inside): (Vec<_>, Vec<_>) = board
            .points()
            .partition(|&point| is_on_border(board, point));
        for point in border {
            board.set(point, WALL);
        }
        let mut missing = vec![HOLE, RED, BLUE];
        let mut free = Vec::new();
        for point in inside {
            let value = board.get(point);
            if missing.contains(&value) {
                missing.retain(|&piece| piece != value);
            } else {
                board.set(point, if value == WALL { WALL } else { EMPTY });
                free.push(point);
            }
        }
        free.sort_by_key(|&point| board.get(point));
        for (point, piece) in free.into_iter().zip(missing) {
            board.set(point, piece);
        }
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

/// One oracle does, since no code depends on the size. Half of its boards have no border.
pub const ORACLES: &[Oracle] = &[Oracle {
    draw: |rng| {
        let case = Generator::legal(Marbles::JUDGE).sample(rng).case;
        let board = case.board();
        let inside = |(x, y)| board.get((x + 1, y + 1));
        if rng.chance(50) {
            Grid::from_fn(board.width - 2, board.height - 2, inside).into()
        } else {
            case
        }
    },
    // The reference takes milliseconds at twice the judge's sides.
    load: |case| case.board().cells.len() as f64 / 400.0,
    // Up to 6x6.
    kept_load: 0.09,
    spaces: &[Space::grids(3, 2, 4), Space::grids(3, 3, 4)],
    trials: 1_000,
    ..Oracle::of::<Marbles>("marbles")
}];

fn steer(case: &Values, trace: &mut Trace) {
    let game = game_of::<Marbles>(case);
    let tilts = reference::shortest_win(&game, HORIZON, trace);
    reference::follow(&game, &tilts.unwrap_or_default(), trace);
}
