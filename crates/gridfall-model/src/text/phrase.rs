//! The words of errors and notes, kept as data so that the command can say them in Korean.

use std::fmt;

/// The Korean for every [`Phrase`], as a [Fluent](https://projectfluent.org) file.
pub const KOREAN: &str = include_str!("../../messages/ko.ftl");

/// A message, or a part of one. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(crate) id: &'static str,
    pub(crate) english: String,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// A phrase from its id, its English and its arguments, each `name` or `name = value`. It
/// allocates, so a reader passes around closures that make one when there is something to say.
macro_rules! phrase {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $(
            $(let $name = $value;)?
            let $name = $crate::Argument::from($name);
        )*
        $crate::Phrase {
            id: $id,
            // Through `concat!`, the English can use no variable that is not an argument.
            english: format!(concat!($english) $(, $name = $name)*),
            arguments: vec![$((stringify!($name), $name)),*],
        }
    }};
}
pub(crate) use phrase;

impl Phrase {
    /// Its id in [`KOREAN`].
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What it speaks of, by name.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// A note, with a guess at what the text that it passes over was meant to be.
    pub(crate) fn with_guess(self, guess: Option<Phrase>) -> Phrase {
        match guess {
            Some(guess) => phrase!("read-note-and-guess", "{note}; {guess}", note = self, guess),
            None => self,
        }
    }

    /// For English that ends in a noun, of which there are `count`.
    pub(crate) fn plural(mut self, count: usize) -> Phrase {
        self.english.extend((count != 1).then_some('s'));
        self
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

/// What fills a gap in a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A count, a size or a place.
    Number(u64),
    /// Text that is the same in every language, such as a piece of the input.
    Text(String),
    /// More words.
    Phrase(Phrase),
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Number(number) => number.fmt(f),
            Argument::Text(text) => text.fmt(f),
            Argument::Phrase(phrase) => phrase.fmt(f),
        }
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Argument {
        Argument::Number(number as u64)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Text(text)
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Argument {
        Argument::Phrase(phrase)
    }
}
