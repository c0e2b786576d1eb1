//! The language in which the command speaks.

use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridfall_harness::{Locale, Message};

use crate::printable;

/// What `--lang` gave.
static CHOSEN: OnceLock<Locale> = OnceLock::new();

pub(crate) fn parser() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::ALL.map(Locale::code)).map(|code| Locale::from_tag(&code))
}

pub(crate) fn choose(locale: Locale) {
    CHOSEN.get_or_init(|| locale);
}

/// The locale of text for people.
pub(crate) fn locale() -> Locale {
    let of_system = || sys_locale::get_locale().map(|tag| Locale::from_tag(&tag));
    CHOSEN.get().copied().or_else(of_system).unwrap_or_default()
}

/// The locale of text in JSON, which should not change from one machine to the next.
pub(crate) fn json_locale() -> Locale {
    CHOSEN.get().copied().unwrap_or_default()
}

/// A message's words, for people.
pub(crate) fn text(message: &Message) -> String {
    printable::lines(&message.text(locale()))
}
