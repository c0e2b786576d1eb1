//! Pieces of a text, and how it falls into lines and tokens.
//!
//! Many methods take the `alphabet` of what is being read, which is empty for numbers. Its
//! characters are data, even those that would otherwise separate values or start a comment.

use std::iter;

/// A character, a token, a line, or all that is still to be read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    /// The whole text, up to the end of this span.
    text: &'a [u8],
    pub(super) start: usize,
}

/// What a character does in a text.
#[derive(Clone, Copy, PartialEq)]
enum Class {
    Data,
    /// It stands between the values of a line. So does a whole comment.
    Gap,
    /// It ends a line. So does a closing bracket, as a program may print all rows on one line.
    Break,
}

impl<'a> Span<'a> {
    pub(super) fn new(text: &'a [u8]) -> Span<'a> {
        Span { text, start: 0 }
    }

    #[inline]
    pub(crate) fn bytes(self) -> &'a [u8] {
        &self.text[self.start..]
    }

    pub(super) fn end(self) -> usize {
        self.text.len()
    }

    /// The empty span at the start of this one.
    pub(super) fn point(mut self) -> Span<'a> {
        self.take(0)
    }

    /// The empty span after the last thing written, where whatever is missing should have followed.
    pub(super) fn after(self) -> Span<'a> {
        let text = self.text.trim_ascii_end();
        let start = text.len();
        Span { text, start }
    }

    /// The same with another start.
    pub(super) fn starting_at(self, start: usize) -> Span<'a> {
        Span { start, ..self }
    }

    /// The same from the start of its first line.
    pub(super) fn with_line_start(self) -> Span<'a> {
        let before = &self.text[..self.start];
        let last_break = before.iter().rposition(|&byte| is_line_break(byte));
        self.starting_at(last_break.map_or(0, |at| at + 1))
    }

    /// The number, from 1, of the line that it starts on.
    pub(super) fn line_number(self) -> usize {
        let ends_line = |&at: &usize| match self.text[at] {
            b'\r' => self.text.get(at + 1) != Some(&b'\n'),
            byte => byte == b'\n',
        };
        1 + (0..self.start).filter(ends_line).count()
    }

    /// Takes off so many bytes.
    #[inline]
    pub(crate) fn take(&mut self, length: usize) -> Span<'a> {
        let start = self.start;
        self.start += length;
        let text = &self.text[..self.start];
        Span { text, start }
    }

    /// Takes off a character. A byte that is not UTF-8 is [`char::REPLACEMENT_CHARACTER`].
    #[inline]
    pub(super) fn take_char(&mut self) -> Option<(char, Span<'a>)> {
        let (symbol, length) = first_char(self.bytes())?;
        Some((symbol, self.take(length)))
    }

    /// Takes off the next token of the line, if it has one.
    #[inline]
    pub(super) fn take_token(&mut self, alphabet: &str) -> Option<Span<'a>> {
        let mut rest = *self;
        rest.skip_gaps(alphabet);
        let token = rest.take_while(alphabet, |class| class == Class::Data);
        if token.bytes().is_empty() {
            return None;
        }
        *self = rest;
        Some(token)
    }

    /// Takes off the next line that holds a token, from that token on.
    pub(super) fn take_line(&mut self, alphabet: &str) -> Option<Span<'a>> {
        self.seek(alphabet)
            .then(|| self.take_while(alphabet, |class| class != Class::Break))
    }

    /// Takes off all up to the line break, whatever brackets come before it.
    pub(crate) fn take_to_line_break(&mut self) -> Span<'a> {
        self.take(line_length(self.bytes()))
    }

    /// Moves to the next token of the line, or to its end.
    #[inline]
    pub(super) fn skip_gaps(&mut self, alphabet: &str) {
        self.take_while(alphabet, |class| class == Class::Gap);
    }

    /// Moves to the next token on any line, and says whether there is one.
    #[inline]
    pub(crate) fn seek(&mut self, alphabet: &str) -> bool {
        self.take_while(alphabet, |class| class != Class::Data);
        !self.bytes().is_empty()
    }

    /// Takes off a line of `length` bytes that a fast path has read, unless more is on it.
    #[inline]
    pub(crate) fn skip_whole_line(&mut self, length: usize) -> bool {
        let mut rest = self.starting_at(self.start + length);
        let is_whole = rest.bytes().starts_with(b"\n") || rest.take_token("").is_none();
        if is_whole {
            *self = rest;
        }
        is_whole
    }

    pub(super) fn chars(mut self) -> impl Iterator<Item = char> {
        iter::from_fn(move || Some(self.take_char()?.0))
    }

    pub(super) fn tokens(mut self) -> impl Iterator<Item = Span<'a>> {
        iter::from_fn(move || {
            self.seek("");
            self.take_token("")
        })
    }

    pub(super) fn lines(mut self, alphabet: &str) -> impl Iterator<Item = Span<'a>> {
        iter::from_fn(move || self.take_line(alphabet))
    }

    pub(super) fn is_digits(self) -> bool {
        self.bytes().iter().all(u8::is_ascii_digit)
    }

    #[inline(always)]
    fn take_while(&mut self, alphabet: &str, holds: impl Fn(Class) -> bool) -> Span<'a> {
        let mut length = 0;
        while let Some((class, step)) = classify(&self.bytes()[length..], alphabet)
            && holds(class)
        {
            length += step;
        }
        self.take(length)
    }
}

/// The class of what `bytes` begin with, and its length.
#[inline(always)]
fn classify(bytes: &[u8], alphabet: &str) -> Option<(Class, usize)> {
    // Nearly all of a clean text is settled here, without a call.
    match bytes.first()? {
        b'0'..=b'9' | b'.' | b'A'..=b'Z' | b'a'..=b'z' => Some((Class::Data, 1)),
        b'\n' | b'\r' => Some((Class::Break, 1)),
        b' ' if alphabet.is_empty() => Some((Class::Gap, 1)),
        _ => classify_other(bytes, alphabet),
    }
}

fn classify_other(bytes: &[u8], alphabet: &str) -> Option<(Class, usize)> {
    let (symbol, length) = first_char(bytes)?;
    let class = match symbol {
        _ if alphabet.chars().any(|letter| letter == symbol) => Class::Data,
        '/' if bytes.starts_with(b"//") => return Some((Class::Gap, line_length(bytes))),
        ']' | '}' => Class::Break,
        // Ctrl-Z ends typed input on Windows, and some tools save it.
        ',' | '，' | ';' | '[' | '{' | '\'' | '"' | '\u{1A}' => Class::Gap,
        _ if symbol.is_whitespace() || is_invisible(symbol) => Class::Gap,
        _ => Class::Data,
    };
    Some((class, length))
}

#[inline]
fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let &byte = bytes.first()?;
    if byte.is_ascii() {
        return Some((byte.into(), 1));
    }
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    Some(match chunk.valid().chars().next() {
        Some(symbol) => (symbol, symbol.len_utf8()),
        None => (char::REPLACEMENT_CHARACTER, 1),
    })
}

/// The spaces and marks of no width that come along with text from a web page.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}'
    )
}

fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

fn line_length(bytes: &[u8]) -> usize {
    let end = bytes.iter().position(|&byte| is_line_break(byte));
    end.unwrap_or(bytes.len())
}
