//! Monomino: blocks slide from a table into two wells, where full lines score.

mod known;
mod shapes;
#[cfg(test)]
mod tests;
mod wrong;

use std::fmt::Display;

use gridfall_harness::frames::{Look, Mark, Piece};
use gridfall_harness::oracle::Space;
use gridfall_harness::{
    Catalogue, Format, FormatError, Generator, Hooks, Judge, Mistake, Oracle, Puzzle, Rng, Shape,
    SizeClass, Sizes, TimeLimit, Trace, Values, catalogue, message,
};
use gridfall_model::monomino::{Fall, Game, input};
use gridfall_reference::monomino as reference;

static MESSAGES: Catalogue = catalogue!("messages");

/// `monomino`, BOJ 20061, which gives no language extra time. The answer is the score, and the
/// tiles that are left.
#[derive(Clone, Copy, Debug)]
pub struct Monomino<const HARD: bool = false>;

/// `monomino-hard`, BOJ 19235, where each block slides on by itself. Its limits are not on record,
/// so it has those of the other, with the usual extra time.
pub type MonominoHard = Monomino<true>;

impl<const HARD: bool> Monomino<HARD> {
    const FALL: Fall = if HARD { Fall::Blocks } else { Fall::Lines };
}

impl<const HARD: bool> Puzzle for Monomino<HARD> {
    type Game = Game;

    const NAME: &str = if HARD { "monomino-hard" } else { "monomino" };
    const SHAPES: &[Shape] = shapes::SHAPES;

    const JUDGE: &Judge = &Judge {
        family: "monomino",
        aliases: if HARD {
            &["19235", "모노미노도미노"]
        } else {
            &["20061", "모노미노도미노2"]
        },
        time: if HARD {
            TimeLimit::WithAllowance(1)
        } else {
            TimeLimit::Stated(1, &[])
        },
        // A wrong well is soon pushed out, so the tiles that are left tell most in a short game.
        // Long ones have the rare chains, and the large scores.
        classes: &[
            class(1, 4, 1, 150),
            class(5, 8, 4, 600),
            class(9, 11, 6, 900),
            class(12, 20, 3, 400),
            class(21, 60, 1, 150),
            class(61, 1_500, 1, 40).costly(),
            class(1_501, 10_000, 1, 12).costly(),
        ],
        fixed_choices: if HARD {
            include_str!("monomino-hard.choices")
        } else {
            include_str!("monomino.choices")
        },
        harder: if HARD { None } else { Some("monomino-hard") },
        messages: Some(&MESSAGES),
        statement: [include_str!("rules.en.md"), include_str!("rules.ko.md")],
        answer_names: &["score", "tiles"],
        look,
        hooks: Hooks {
            known: known::games,
            ..Hooks::NONE
        },
        ..Judge::of::<Self>()
    };

    fn input(format: &mut Format) -> Result<Game, FormatError> {
        input(format)
    }

    fn play(game: &Game, trace: &mut Trace) -> impl Display {
        reference::play(game, Self::FALL, trace)
    }

    fn solve(game: &Game, trace: &mut Trace) -> impl Display {
        gridfall_solver::monomino::play(game, Self::FALL, trace)
    }

    fn mistakes() -> Vec<Mistake<Game>> {
        wrong::mistakes(Self::FALL)
    }
}

/// One for each judge, since their rules differ.
pub const ORACLES: &[Oracle] = &[
    Oracle {
        load: |case| case.moves() as f64 / 10_000.0,
        // Twelve blocks. The other oracle keeps long games.
        kept_load: 0.0012,
        spaces: SHORT_GAMES,
        draw,
        ..Oracle::of::<Monomino>("monomino")
    },
    Oracle {
        spaces: SHORT_GAMES,
        draw,
        ..Oracle::of::<MonominoHard>("monomino_hard")
    },
];

const SHORT_GAMES: &[Space] = &[Space::grids(0, 0, 0).with_moves(0, 2)];

/// Games that are long enough for chains, which take some five blocks to set up.
fn draw(rng: &mut Rng) -> Values {
    let sizes = Sizes::ANY.with_moves(5..=30);
    let generator = Generator::legal(MonominoHard::JUDGE).near(&sizes);
    generator.sample(rng).case
}

const fn class(fewest: usize, most: usize, share: u32, fixed: usize) -> SizeClass {
    SizeClass::new([1..=1, 1..=1, fewest..=most], share, fixed)
}

fn look() -> Look {
    Look::new(
        piece,
        vec![
            (Mark::Changed, message!("key-moved")),
            (Mark::Removed, message!("key-going")),
        ],
    )
}

fn piece(value: u8) -> Piece {
    let glyph = reference::GLYPHS[usize::from(value) - 1];
    let (colour, name) = match glyph {
        " " => (0x8a93a3, None),
        "_" => (0xf3c1bd, Some(message!("key-table"))),
        "-" => (0xd5e8e4, Some(message!("key-pale"))),
        "o" => (0xf2cf4e, Some(message!("key-single"))),
        "<" | ">" => (0x7fb4f5, None),
        _ => (0xb784e8, None),
    };
    Piece {
        colour,
        name,
        ..Piece::plain(value, glyph.to_owned())
    }
}
