//! Blizzard: casts strike the beads of a spiral, runs of four burst, and the rest regroup.
//!
//! A *line* is the beads of a board in the order of the spiral.

mod known;
mod line;
mod shapes;
mod wrong;

use std::fmt::Display;

use gridfall_harness::frames::{Look, Mark, Piece};
use gridfall_harness::oracle::Space;
use gridfall_harness::{
    Catalogue, Format, FormatError, Grid, Hooks, Judge, Mistake, Oracle, Puzzle, Shape, SizeClass,
    TimeLimit, Trace, Values, catalogue, game_of, message,
};
use gridfall_model::blizzard::{Game, input};
use gridfall_reference::blizzard as reference;

static MESSAGES: Catalogue = catalogue!("messages");

/// `blizzard`, BOJ 21611, which gives no language extra time. The answer is the total score.
#[derive(Clone, Copy, Debug)]
pub struct Blizzard;

impl Puzzle for Blizzard {
    type Game = Game;

    const NAME: &str = "blizzard";
    const MEMORY_MB: u64 = 1024;
    const SHAPES: &[Shape] = shapes::SHAPES;
    const KNOWN: &[&str] = known::GAMES;

    const JUDGE: &Judge = &Judge {
        aliases: &["21611", "마법사상어와블리자드", "블리자드"],
        time: TimeLimit::Stated(1, &[]),
        // A spiral shrinks badly, so the classes are narrow. Many casts cost the most in the middle
        // ones, and find the least: a slip at the end of a long line seldom shows in the score.
        classes: &[
            class(3, 3, 100, 2, 250),
            class(5, 5, 100, 6, 700),
            class(7, 7, 30, 4, 500),
            class(9, 11, 15, 2, 200),
            class(13, 17, 10, 1, 80),
            class(19, 29, 10, 1, 40).costly(),
            class(31, 47, 10, 1, 20).costly(),
            class(49, 49, 100, 1, 25).costly(),
        ],
        fixed_choices: include_str!("blizzard.choices"),
        messages: Some(&MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_names: &["score"],
        look,
        hooks: Hooks {
            known: || known::extremes(49),
            shortcuts,
            effort: Some(effort),
            ..Hooks::NONE
        },
        ..Judge::of::<Blizzard>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format)
    }

    fn play(game: &Game, trace: &mut Trace) -> impl Display {
        reference::play(game, trace)
    }

    fn solve(game: &Game, trace: &mut Trace) -> impl Display {
        gridfall_solver::blizzard::play(game, trace)
    }

    /// Closes the gaps, and changes the fourth bead of a run, so that a full board stays full.
    fn repair(board: &mut Grid) {
        let mut beads = line::of(board);
        for place in 3..beads.len() {
            if beads[place - 3..place] == [beads[place]; 3] {
                beads[place] = beads[place] % 3 + 1;
            }
        }
        *board = line::board(&beads, board.width);
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes()
    }
}

/// The reference can follow every game that is worth drawing, so one oracle is enough.
pub const ORACLES: &[Oracle] = &[Oracle {
    draw: |rng| {
        let side = rng.few(3, 25);
        Blizzard::JUDGE.any_case([3..=side, 3..=side, 0..=12], rng)
    },
    // About the load of four casts at 7x7. Larger games would slow a fuzzer down.
    kept_load: 0.0007,
    spaces: &[Space::grids(3, 3, 2).with_moves(1, 1)],
    ..Oracle::of::<Blizzard>("blizzard")
}];

/// Boards with a side of `least` to `most`, and up to `casts` casts. `share` is its part of a
/// hunt's time, and `fixed` is how many of its cases are in the fixed set.
const fn class(least: usize, most: usize, casts: usize, share: u32, fixed: usize) -> SizeClass {
    SizeClass::new([least..=most, least..=most, 1..=casts], share, fixed)
}

/// A plain program walks the spiral a few times for a cast, and again for each wave of a chain,
/// which can be as long as the board allows. The divisor puts the largest game just below 1.
fn effort(case: &Values) -> f64 {
    let cells = case.board().cells.len() as f64;
    cells * (case.moves() as f64 + cells / 40.0) / 400_000.0
}

/// Simpler games for the shrinker: what is left after some casts, and then each smaller board with
/// the same line. Cutting a line short breaks its chain, so the games with the most runs and waves
/// at each smaller size are tried too.
fn shortcuts(case: &Values) -> Vec<Values> {
    let game = game_of::<Blizzard>(case);
    let side = game.board().width;
    let mut beads = line::of(game.board());
    let mut shortcuts = Vec::new();
    for smaller in (3..side).step_by(2) {
        shortcuts.push(case.with_board(line::board(&beads, smaller)));
        shortcuts.extend(known::extremes(smaller));
    }
    for (made, &cast) in (1..case.moves()).zip(game.casts()) {
        wrong::cast(&mut beads, side, cast, None);
        let mut rest = case.with_board(line::board(&beads, side));
        rest.counts.clear();
        rest.lists[0].drain(..made);
        shortcuts.insert(0, rest);
    }
    shortcuts
}

fn look() -> Look {
    let piece = |value| match value {
        reference::CENTRE => Piece {
            name: Some(message!("key-centre")),
            ..Piece::plain(value, "@".to_owned())
        },
        _ => Piece::plain(value, value.to_string()),
    };
    Look::new(piece, vec![(Mark::Removed, message!("key-going"))])
}
