//! The readers' errors and notes, in any locale.

use gridfall_model::{Argument, KOREAN, Phrase};

use crate::{Catalogue, Locale, Message};

/// A phrase carries its own English.
static PHRASES: Catalogue = Catalogue::new("", KOREAN);

/// The words of one of the model's phrases.
pub fn phrase_text(phrase: &Phrase, locale: Locale) -> String {
    match locale {
        Locale::English => phrase.to_string(),
        Locale::Korean => to_message(phrase).text(locale),
    }
}

fn to_message(phrase: &Phrase) -> Message {
    let add = |message: Message, (name, value): &(&'static str, Argument)| match value {
        // A float would round the largest.
        Argument::Number(number) => message.with(name, number.to_string()),
        Argument::Text(text) => message.with(name, text.as_str()),
        Argument::Phrase(phrase) => message.with(name, to_message(phrase)),
    };
    let bare = PHRASES.message(phrase.id());
    phrase.arguments().iter().fold(bare, add)
}
