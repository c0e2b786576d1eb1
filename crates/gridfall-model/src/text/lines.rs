//! Lines and tokens, without the blank lines, comments and separators between them.

use std::iter;
use std::ops::Range;

use super::symbol::{self, is_line_break, is_separator};

/// A line, a token or a character, and where in the text it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    pub(crate) start: usize,
    pub(crate) bytes: &'a [u8],
}

impl<'a> Span<'a> {
    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.start + self.bytes.len()
    }

    /// The empty span just past this one.
    pub(crate) fn end(self) -> Span<'a> {
        self.split_at(self.bytes.len()).1
    }

    #[inline]
    pub(crate) fn split_at(self, length: usize) -> (Span<'a>, Span<'a>) {
        let (head, bytes) = self.bytes.split_at(length);
        let start = self.start + length;
        let head = Span {
            start: self.start,
            bytes: head,
        };
        (head, Span { start, bytes })
    }

    #[inline]
    pub(crate) fn symbols(mut self) -> impl Iterator<Item = (char, Span<'a>)> {
        iter::from_fn(move || {
            let (symbol, length) = symbol::first(self.bytes)?;
            let span;
            (span, self) = self.split_at(length);
            Some((symbol, span))
        })
    }

    /// The runs of characters between separators.
    #[inline]
    pub(crate) fn tokens(mut self) -> impl Iterator<Item = Span<'a>> {
        iter::from_fn(move || {
            let token;
            let (_, rest) = self.split_while(is_separator);
            (token, self) = rest.split_while(|symbol| !is_separator(symbol));
            (!token.bytes.is_empty()).then_some(token)
        })
    }

    // Left to the compiler, this is a call for each token in some readers and not in others.
    #[inline(always)]
    fn split_while(self, holds: impl Fn(char) -> bool) -> (Span<'a>, Span<'a>) {
        let mut length = 0;
        while let Some((symbol, step)) = symbol::first(&self.bytes[length..])
            && holds(symbol)
        {
            length += step;
        }
        self.split_at(length)
    }

    pub(crate) fn is_digits(self) -> bool {
        self.bytes.iter().all(u8::is_ascii_digit)
    }

    /// How many numbers this line has, if it has nothing else.
    pub(crate) fn numbers(self) -> Option<usize> {
        self.tokens()
            .try_fold(0, |count, token| token.is_digits().then_some(count + 1))
    }

    /// How many cells of a cave this line has, if it has nothing else.
    pub(crate) fn cave_cells(self) -> Option<usize> {
        self.symbols()
            .filter(|&(symbol, _)| !is_separator(symbol))
            .try_fold(0, |count, (cell, _)| {
                symbol::cave_cell(cell).map(|_| count + 1)
            })
    }
}

/// The lines that hold a token, each from its first token up to its comment or its end.
#[derive(Clone, Debug)]
pub(crate) struct Lines<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a [u8]) -> Lines<'a> {
        Lines { text, at: 0 }
    }

    /// The text not yet read.
    #[inline]
    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.text[self.at..]
    }

    /// Moves past what a fast path has read.
    #[inline]
    pub(crate) fn advance(&mut self, length: usize) {
        self.at += length;
    }

    /// Moves past a line of `length` bytes, if nothing but plain spaces comes before its break.
    #[inline]
    pub(crate) fn finish_clean_line(&mut self, mut length: usize) -> bool {
        loop {
            length += match self.rest().get(length..) {
                Some([b'\r', b'\n', ..]) => break self.advance(length + 2),
                Some([b'\n' | b'\r', ..]) => break self.advance(length + 1),
                Some([b' ', ..]) => 1,
                _ => return false,
            };
        }
        true
    }

    /// Whether `line` has all of its tokens, and is not the end of one that a fast path began.
    pub(crate) fn is_whole(&self, line: Span<'_>) -> bool {
        let before = &self.text[line_start(self.text, line.start)..line.start];
        Lines::new(before).next().is_none()
    }

    /// The number, from 1, of the line that `span` is on.
    pub(crate) fn number_of(&self, span: Span<'_>) -> usize {
        line_number(self.text, span.start)
    }

    /// The place after the last thing written, where whatever is missing should have followed.
    pub(crate) fn end(&self) -> Span<'a> {
        let bytes = self.text.trim_ascii_end();
        Span { start: 0, bytes }.end()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        while !self.rest().is_empty() {
            let (start, rest) = (self.at, self.rest());
            let content = content_length(rest);
            let length = content + line_length(&rest[content..]);
            let crlf = rest[length..].starts_with(b"\r\n");
            self.advance(rest.len().min(length + 1 + usize::from(crlf)));
            let bytes = &rest[..content];
            let (_, line) = Span { start, bytes }.split_while(is_separator);
            if !line.bytes.is_empty() {
                return Some(line);
            }
        }
        None
    }
}

/// The length of the first line, without its comment.
fn content_length(text: &[u8]) -> usize {
    let ends_at =
        |at: usize| is_line_break(text[at]) || text[at] == b'/' && text.get(at + 1) == Some(&b'/');
    (0..text.len())
        .find(|&at| ends_at(at))
        .unwrap_or(text.len())
}

/// The length of the first line, without its break.
pub(super) fn line_length(text: &[u8]) -> usize {
    let end = text.iter().position(|&byte| is_line_break(byte));
    end.unwrap_or(text.len())
}

pub(super) fn line_start(text: &[u8], offset: usize) -> usize {
    let last_break = text[..offset].iter().rposition(|&byte| is_line_break(byte));
    last_break.map_or(0, |at| at + 1)
}

pub(super) fn line_number(text: &[u8], offset: usize) -> usize {
    let breaks_at = |&at: &usize| match text[at] {
        b'\r' => text.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    1 + (0..offset).filter(breaks_at).count()
}
