//! Where a program's output differs from the answer.

use serde::Serialize;

use crate::Replay;
use crate::frame::{Puzzle, count};

/// How much of an output is shown. The largest answer that a judge asks for is 10,100 characters.
const MAX_SHOWN: usize = 12_000;

/// The right output for a game, and what a program printed instead.
#[derive(Clone, Copy, Debug)]
pub struct Mismatch<'a> {
    /// The right output.
    pub expected: &'a str,
    /// The program's output.
    pub actual: &'a str,
}

#[derive(Debug, Serialize)]
pub(super) struct Comparison {
    summary: String,
    /// The program's cave in the form of the first board, if its output is a cave of that size.
    cave: Option<String>,
    expected: Marked,
    actual: Marked,
}

/// A text, and under each of its characters `^` if it differs or else a space.
#[derive(Debug, Serialize)]
struct Marked {
    text: String,
    marks: String,
}

impl Comparison {
    pub(super) fn new(replay: &Replay, Mismatch { expected, actual }: Mismatch<'_>) -> Comparison {
        let marked = Marked::new(actual, expected, replay.puzzle);
        let cave = cave(replay, actual);
        let mut summary = if actual.trim().is_empty() {
            "It printed nothing.".to_owned()
        } else if actual.split_whitespace().eq(expected.split_whitespace()) {
            "What it printed is right.".to_owned()
        } else if cave.is_some() {
            let wrong = marked.marks.matches('^').count();
            format!("It is wrong in {}.", count(wrong, "cell"))
        } else if replay.puzzle == Puzzle::Mineral {
            format!("That is not a {} x {} cave.", replay.height, replay.width)
        } else {
            "That is not the right answer.".to_owned()
        };
        if marked.text.len() < actual.len() {
            summary += " Only the start of the text is shown.";
        }
        Comparison {
            summary,
            cave,
            expected: Marked::new(expected, actual, replay.puzzle),
            actual: marked,
        }
    }
}

fn cave(replay: &Replay, output: &str) -> Option<String> {
    let rows: Vec<&str> = output.split_whitespace().collect();
    let is_row = |row: &&str| row.len() == replay.width && row.chars().all(|c| ".x".contains(c));
    let is_cave = rows.len() == replay.height && rows.iter().all(is_row);
    let cells = rows.iter().rev().flat_map(|row| row.chars());
    (replay.puzzle == Puzzle::Mineral && is_cave)
        .then(|| cells.map(|c| if c == 'x' { '1' } else { '0' }).collect())
}

impl Marked {
    /// Compares by tokens, as the judges do: a row of a cave cell by cell, and a number whole.
    fn new(text: &str, other: &str, puzzle: Puzzle) -> Marked {
        let text: String = text.chars().take(MAX_SHOWN).collect();
        let mut others = other.split_whitespace();
        let mut marks = String::new();
        for piece in text.split_inclusive(char::is_whitespace) {
            let token = piece.trim_end();
            let other = if token.is_empty() {
                None
            } else {
                others.next()
            };
            let mut other_cells = other.unwrap_or_default().chars();
            for character in piece.chars() {
                let same = match puzzle {
                    _ if character.is_whitespace() => true,
                    Puzzle::Mineral => other_cells.next() == Some(character),
                    Puzzle::Bricks => other == Some(token),
                };
                marks.push(if same { ' ' } else { '^' });
            }
        }
        Marked { text, marks }
    }
}
