//! How a line falls into the cells of a grid.

use std::iter;

use super::number;
use super::span::Span;
use crate::format::cells::{Cells, Spelling};
use crate::message;
use crate::messages::MESSAGES;
use crate::words::Message;

impl Cells {
    /// The characters that are cells. There are none if the cells are numbers.
    pub(super) fn alphabet(&self) -> &'static str {
        match self.spelling {
            Spelling::Symbols(alphabet) => alphabet,
            Spelling::Numbers(_) => "",
        }
    }

    /// Whether each value is written as its own single digit.
    pub(super) fn are_digits(&self) -> bool {
        let Spelling::Numbers(number_of) = self.spelling else {
            return false;
        };
        self.most_readable <= 9
            && (0..=self.most_readable).all(|value| number_of(value) == value.into())
    }

    /// The places of a line where cells should stand. Digits are all spaced, or all in one run.
    pub(super) fn split<'a>(&self, mut line: Span<'a>) -> impl Iterator<Item = Span<'a>> {
        let alphabet = self.alphabet();
        let is_run = self.are_digits() && line.tokens().count() == 1;
        iter::from_fn(move || {
            line.skip_gaps(alphabet);
            if is_run || !alphabet.is_empty() {
                line.take_char().map(|(_, cell)| cell)
            } else {
                line.take_token(alphabet)
            }
        })
    }

    /// The value that a cell stands for.
    #[inline]
    pub(super) fn value(&self, cell: Span) -> Option<u8> {
        match self.spelling {
            Spelling::Symbols(alphabet) => {
                let symbol = cell.chars().next()?;
                let exact = alphabet.chars().position(|letter| letter == symbol);
                let place = exact.or_else(|| place_in_other_case(symbol, alphabet))?;
                place.try_into().ok()
            }
            // `01` among spaced digits is two cells that lack their space.
            Spelling::Numbers(_) if cell.bytes().len() > 1 && self.are_digits() => None,
            Spelling::Numbers(number_of) => {
                let written = number::parse(cell)?;
                self.readable()
                    .find(|&value| written == number_of(value).into())
            }
        }
    }

    /// The width of a line, if it holds nothing but cells.
    pub(super) fn width_of(&self, line: Span) -> Option<usize> {
        self.split(line)
            .try_fold(0, |width, cell| self.value(cell).map(|_| width + 1))
    }

    /// Whether most of a line is cells. A row with a slip in it must not pass for a title.
    pub(super) fn is_mostly_cells(&self, line: Span) -> bool {
        let is_cell = |cell: &Span| self.value(*cell).is_some() || cell.bytes() == "…".as_bytes();
        2 * self.split(line).filter(is_cell).count() > self.split(line).count()
    }

    /// Whether a cell is a number past all that are read, where more are read than are legal.
    pub(super) fn is_past_limit(&self, cell: Span) -> bool {
        let Spelling::Numbers(number_of) = self.spelling else {
            return false;
        };
        self.most_readable > self.most_legal
            && number::parse(cell) > Some(number_of(self.most_readable).into())
    }

    /// What a cell may be, in words.
    pub(super) fn describe(&self) -> Message {
        let Spelling::Numbers(number_of) = self.spelling else {
            return message!("read-one-of", alphabet = self.alphabet());
        };
        let mut numbers: Vec<i64> = self.readable().map(number_of).collect();
        numbers.sort_unstable();
        // Numbers with gaps between them, such as powers of two, are no range.
        match numbers[..] {
            [first, second, third, .., last] if last.abs_diff(first) >= numbers.len() as u64 => {
                Message::plain(format!("{first}, {second}, {third}, …, {last}"))
            }
            _ => number::range(number_of(self.least), *numbers.last().unwrap_or(&0), 1),
        }
    }
}

/// Case means nothing, unless the alphabet has some letter in both.
fn place_in_other_case(symbol: char, alphabet: &str) -> Option<usize> {
    let has = |wanted: char| alphabet.chars().any(|letter| letter == wanted);
    let is_paired = |letter: char| letter.is_ascii_lowercase() && has(letter.to_ascii_uppercase());
    if alphabet.chars().any(is_paired) {
        return None;
    }
    alphabet
        .chars()
        .position(|letter| letter.eq_ignore_ascii_case(&symbol))
}
