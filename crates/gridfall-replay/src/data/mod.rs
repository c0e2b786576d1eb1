//! What the player draws, as JSON with every word already in the reader's language.
//!
//! `page/data.js` has the same shapes as types. A page holds the player that reads it, so the shapes
//! may change freely.

mod replay;
mod report;
mod table;

use gridfall_harness::frames::Replay;
use gridfall_harness::{Locale, Report};
use serde_json::{Value, json};

pub use table::{Entry, Table, Tone};

use crate::MESSAGES;

/// The player's own words, which are `page-` and these in the catalogue.
const WORDS: &str = "play pause back forward frame zoom theme player board cell empty \
    differs difference differences previous-difference next-difference \
    right-play printed expected \
    input copy copied copy-failed errors notes to-change case cut-short nothing stopped \
    hint-step hint-move hint-jump hint-pan hint-cell";
/// The gaps in those words that the player fills.
const GAPS: [&str; 4] = ["row", "column", "number", "count"];

/// A replay.
pub fn of_replay(replay: &Replay, locale: Locale) -> Value {
    with_words("replay", replay::json(replay, locale), locale)
}

/// A report on a program: a pass, or a failure with a replay of each case of its input.
pub fn of_report(report: &Report, program: &str, locale: Locale) -> Value {
    with_words("report", report::json(report, program, locale), locale)
}

/// A table.
pub fn of_table(table: &Table, locale: Locale) -> Value {
    with_words("table", json!(table), locale)
}

fn with_words(kind: &str, mut data: Value, locale: Locale) -> Value {
    let words = WORDS.split_whitespace().map(|id| {
        let mut message = MESSAGES.message(format!("page-{id}"));
        for gap in GAPS {
            message = message.with(gap, format!("{{{gap}}}"));
        }
        (id, message.text(locale))
    });
    data["kind"] = kind.into();
    data["words"] = words.collect();
    data
}
