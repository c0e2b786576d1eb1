//! Messages as data, and the catalogues that put words to them.
//!
//! Each crate and each puzzle has its own [`Catalogue`]: a folder `messages/` with one
//! [Fluent](https://projectfluent.org) file for each [`Locale`].

use std::borrow::Cow;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The language of a reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

impl Locale {
    /// Every locale.
    pub const ALL: [Locale; 2] = [Locale::English, Locale::Korean];

    /// Its ISO 639 code.
    pub fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// The locale for a tag such as `ko-KR`. English serves every other reader.
    pub fn from_tag(tag: &str) -> Locale {
        let language = tag.split(['-', '_', '.']).next();
        let matches = |locale: &Locale| Some(locale.code()) == language;
        Locale::ALL.into_iter().find(matches).unwrap_or_default()
    }

    /// The words of each of some messages.
    pub fn texts(self, messages: &[Message]) -> Vec<String> {
        messages.iter().map(|message| message.text(self)).collect()
    }
}

/// The words for some messages, in every locale. A file is parsed when it is first needed.
pub struct Catalogue {
    files: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

impl Catalogue {
    /// A catalogue of two Fluent files.
    pub const fn new(english: &'static str, korean: &'static str) -> Catalogue {
        Catalogue {
            files: [english, korean],
            bundles: [OnceLock::new(), OnceLock::new()],
        }
    }

    /// A message with no arguments yet. [`message!`](crate::message) is shorter for a fixed id.
    pub fn message(&'static self, id: impl Into<Cow<'static, str>>) -> Message {
        Message {
            catalogue: self,
            id: id.into(),
            arguments: Vec::new(),
        }
    }

    /// Whether every locale has words for this id.
    pub fn has(&self, id: &str) -> bool {
        let has_words = |locale| self.bundle(locale).has_message(id);
        Locale::ALL.into_iter().all(has_words)
    }

    fn bundle(&self, locale: Locale) -> &FluentBundle<FluentResource> {
        self.bundles[locale as usize].get_or_init(|| {
            let tag = locale.code().parse().expect("the code is a language tag");
            let mut bundle = FluentBundle::new_concurrent(vec![tag]);
            // Terminals draw the marks that isolate an argument's direction.
            bundle.set_use_isolating(false);
            let file = FluentResource::try_new(self.files[locale as usize].to_owned());
            bundle.add_resource_overriding(file.expect("a test parses every catalogue"));
            bundle
        })
    }
}

/// A bundle never changes once it is made. Errors that hold a message must cross `catch_unwind`.
impl RefUnwindSafe for Catalogue {}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Catalogue")
    }
}

/// Something to say, in no language yet. It prints in English.
#[derive(Clone, Debug)]
pub struct Message {
    catalogue: &'static Catalogue,
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

impl Message {
    /// Words that are the same in every language, such as those of a puzzle with no catalogue.
    pub fn plain(text: impl Into<String>) -> Message {
        static PLAIN: Catalogue = Catalogue::new("plain = { $text }", "plain = { $text }");
        PLAIN.message("plain").with("text", text.into())
    }

    /// The same with one more argument.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Message {
        self.arguments.push((name, value.into()));
        self
    }

    /// Its id in its catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its words. A message that the catalogue lacks is its id: that is better than no report.
    pub fn text(&self, locale: Locale) -> String {
        let bundle = self.catalogue.bundle(locale);
        let Some(pattern) = bundle
            .get_message(&self.id)
            .and_then(|message| message.value())
        else {
            debug_assert!(false, "no message {}", self.id);
            return self.id.to_string();
        };
        let mut values = FluentArgs::new();
        for (name, argument) in &self.arguments {
            values.set(*name, argument.value(locale));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert_eq!(errors, [], "in the message {}", self.id);
        text.into_owned()
    }
}

impl Default for Message {
    fn default() -> Message {
        Message::plain("")
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Message) -> bool {
        (&self.id, &self.arguments) == (&other.id, &other.arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text(Locale::English))
    }
}

/// What fills a gap in a [`Message`].
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A number, which can choose a plural.
    Number(f64),
    /// Text that is the same in every language, such as a name.
    Text(String),
    /// Other messages, with commas between them.
    Messages(Vec<Message>),
}

impl Argument {
    fn value(&self, locale: Locale) -> FluentValue<'_> {
        match self {
            Argument::Number(number) => number.into(),
            Argument::Text(text) => text.into(),
            Argument::Messages(all) => locale.texts(all).join(", ").into(),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Argument::Number(number) => number.fmt(f),
            Argument::Text(text) => text.fmt(f),
            Argument::Messages(all) => all.iter().try_for_each(|message| message.fmt(f)),
        }
    }
}

macro_rules! arguments_from {
    ($($value:ident: $type:ty => $argument:expr,)*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Argument {
                $argument
            }
        }
    )*};
}

arguments_from! {
    number: usize => Argument::Number(number as f64),
    number: u64 => Argument::Number(number as f64),
    number: i64 => Argument::Number(number as f64),
    number: u8 => Argument::Number(number.into()),
    number: i32 => Argument::Number(number.into()),
    number: u32 => Argument::Number(number.into()),
    number: f64 => Argument::Number(number),
    text: &str => Argument::Text(text.to_owned()),
    text: String => Argument::Text(text),
    message: Message => Argument::Messages(vec![message]),
    messages: Vec<Message> => Argument::Messages(messages),
}

/// The [`Catalogue`] in a folder, which is named from the file that calls this.
#[doc(hidden)]
#[macro_export]
macro_rules! catalogue {
    ($folder:literal) => {
        $crate::Catalogue::new(
            include_str!(concat!($folder, "/en.ftl")),
            include_str!(concat!($folder, "/ko.ftl")),
        )
    };
}

/// A [`Message`] from the catalogue `MESSAGES` that is in scope, as in
/// `message!("falls", rows = 3_usize, column)`. A bare name stands for `name = name`.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        MESSAGES.message($id)$(.with(stringify!($name), $crate::message!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
