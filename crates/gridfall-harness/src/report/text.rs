//! A report laid out for a terminal.

use gridfall_model::{Locale, Message, message};
use textwrap::{Options, WordSplitter};

use super::data::{Failure, Report};
use crate::judge::Judge;

use crate::compare::Part;
use crate::messages::MESSAGES;

/// The columns of the narrowest usual terminal.
const WIDTH: usize = 80;
/// A longer input goes before the report, so that it is the input that scrolls off the screen.
const MOST_INPUT_LINES: usize = 36;

impl Report {
    /// The report for a terminal.
    pub fn text(&self, locale: Locale) -> String {
        let say = |message: Message| paragraph(&message.text(locale));
        let mut text = paragraph(&self.headline(locale));
        if let Some(failure @ Failure { input, conduct, .. }) = &self.failure {
            text = if input.lines().count() <= MOST_INPUT_LINES {
                format!(
                    "{text}{}\n{input}\n",
                    say(failure.conduct_on_input(self.judge))
                )
            } else {
                let conduct = message!(
                    "conduct-on-input-above",
                    conduct = conduct.clone(),
                    judge = self.judge.name
                );
                format!("{input}\n{text}{}\n", say(conduct))
            };
            text += &outputs(failure, self.judge, locale);
            text += &causes(failure, locale);
        }
        for refusal in locale.texts(&self.refusals) {
            text += &say(message!("refusal", text = refusal));
        }
        text.extend(self.details().into_iter().map(say));
        for note in locale.texts(&self.notes) {
            text += &say(message!("note", text = note));
        }
        text
    }
}

fn outputs(failure: &Failure, judge: &Judge, locale: Locale) -> String {
    let headings = [
        message!("heading-expected"),
        message!("heading-actual"),
        message!("heading-differences"),
    ]
    .map(|heading| heading.text(locale));
    let room = MOST_INPUT_LINES.saturating_sub(failure.input.lines().count());
    let headings = headings.each_ref().map(String::as_str);
    // The outputs get the room that the input leaves, but enough to show a difference in.
    let (mut lines, part) = failure
        .difference(judge)
        .side_by_side(headings, room.clamp(5, 12));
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

fn causes(failure: &Failure, locale: Locale) -> String {
    let mut text = String::new();
    if !failure.errors.is_empty() {
        text += &paragraph(&message!("heading-errors").text(locale));
        for line in &failure.errors {
            // Two lines of a terminal at the most.
            text += &format!("  {:.160}\n", printable(line));
        }
        text += "\n";
    }
    let play = failure.right_play_in_words(locale);
    if !play.is_empty() {
        text += &paragraph(&play);
    }
    let cause = failure.diagnosis.clone().map(|cause| {
        message!(
            "likely-mistake",
            name = cause.name,
            text = cause.explanation
        )
    });
    for message in failure.evidence.iter().chain(&cause) {
        text += &paragraph(&message.text(locale));
    }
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
