//! A report laid out for a terminal.

use gridfall_model::message;
use gridfall_model::words::Locale;
use textwrap::{Options, WordSplitter};

use super::data::{Failure, Report};
use super::worded::WordedFailure;
use crate::compare::Part;
use crate::messages::MESSAGES;

/// The columns of the narrowest usual terminal.
const WIDTH: usize = 80;
/// A longer input goes before the report, so that it is the input that scrolls off the screen.
const MOST_INPUT_LINES: usize = 36;

impl Report {
    /// The report for a terminal.
    pub fn text(&self, locale: Locale) -> String {
        let worded = self.worded(locale);
        let mut text = paragraph(&worded.headline);
        if let Some((failure, words)) = self.failure.as_ref().zip(worded.failure) {
            text = self.with_input(text, failure, &words, locale);
            text += &outputs(&words, locale);
            text += &causes(words, locale);
        }
        let refusals = worded.refusals.into_iter();
        let refusals = refusals.map(|text| message!("refusal", text).text(locale));
        let notes = worded.notes.into_iter();
        let notes = notes.map(|text| message!("note", text).text(locale));
        let paragraphs = refusals.chain(worded.details).chain(notes);
        text.extend(paragraphs.map(|words| paragraph(&words)));
        text
    }

    fn with_input(
        &self,
        headline: String,
        Failure { input, conduct, .. }: &Failure,
        words: &WordedFailure,
        locale: Locale,
    ) -> String {
        if input.lines().count() <= MOST_INPUT_LINES {
            return format!("{headline}{}\n{input}\n", paragraph(&words.conduct));
        }
        let conduct = conduct.clone();
        let judge = self.judge.name;
        let conduct = message!("conduct-on-input-above", conduct, judge).text(locale);
        format!("{input}\n{headline}{}\n", paragraph(&conduct))
    }
}

fn outputs(failure: &WordedFailure, locale: Locale) -> String {
    let headings = [
        message!("heading-expected"),
        message!("heading-actual"),
        message!("heading-differences"),
    ]
    .map(|heading| heading.text(locale));
    let room = MOST_INPUT_LINES.saturating_sub(failure.input.lines().count());
    let headings = headings.each_ref().map(String::as_str);
    // The outputs get the room that the input leaves, but enough to show a difference in.
    let (mut lines, part) = failure.difference.side_by_side(headings, room.clamp(5, 12));
    if let Some(Part {
        rows,
        columns,
        height,
        width,
    }) = part
    {
        let top = rows.start + 1;
        let bottom = rows.end;
        let left = columns.start + 1;
        let right = columns.end;
        lines.push(message!("part-shown", top, bottom, height, left, right, width).text(locale));
    }
    lines.join("\n") + "\n\n"
}

fn causes(failure: WordedFailure, locale: Locale) -> String {
    let mut text = String::new();
    if !failure.errors.is_empty() {
        text += &paragraph(&message!("heading-errors").text(locale));
        for line in &failure.errors {
            // Two lines of a terminal at the most.
            text += &format!("  {:.160}\n", printable(line));
        }
        text += "\n";
    }
    let cause = failure.cause.map(|cause| {
        message!(
            "likely-mistake",
            name = cause.name,
            text = cause.explanation
        )
        .text(locale)
    });
    let play = Some(failure.right_play).filter(|play| !play.is_empty());
    let paragraphs = [play, failure.evidence, cause].into_iter().flatten();
    text.extend(paragraphs.map(|words| paragraph(&words)));
    text
}

/// Text that is safe for a terminal, wrapped to 80 columns, with its later lines indented.
pub fn paragraph(text: &str) -> String {
    let options = Options::new(WIDTH)
        .subsequent_indent("  ")
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let lines: Vec<_> = text.lines().map(printable).collect();
    textwrap::fill(&lines.join("\n"), options) + "\n"
}

/// A program's text, made safe for a terminal.
fn printable(text: &str) -> String {
    text.replace('\t', "    ")
        .replace(char::is_control, "\u{fffd}")
}
