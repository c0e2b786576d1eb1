//! `gridfall rules`: the list of puzzles, or one puzzle's statement.

use gridfall_harness::{Judge, Language, message};
use textwrap::Options;

use crate::language::{locale, text};
use crate::messages::MESSAGES;
use crate::outcome::{CommandResult, Status, print};
use crate::puzzle;

/// In a terminal's columns, of which a Korean letter takes two.
const WIDTH: usize = 79;

const EXAMPLES: &str = "\
Examples:
  gridfall rules
  gridfall rules mineral2
  gridfall rules 5656 --lang ko";

/// List the puzzles, or print one's task, format, limits and an example
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The puzzle; without it, all are listed
    #[arg(value_parser = puzzle::parser())]
    puzzle: Option<&'static Judge>,
}

pub(crate) fn run(args: &Args) -> CommandResult {
    print(args.puzzle.map_or_else(list, statement) + "\n")?;
    Ok(Status::Success)
}

fn list() -> String {
    let names = puzzle::judges().iter().map(|judge| judge.name.len());
    let width = names.max().unwrap_or(0) + 3;
    let lines = puzzle::judges().iter().map(|judge| {
        let title = text(&judge.title());
        format!("{:width$}{:12}{title}\n", judge.name, puzzle::origin(judge))
    });
    format!(
        "{}\n{}",
        lines.collect::<String>(),
        text(&message!("rules-hint"))
    )
}

fn statement(judge: &Judge) -> String {
    let [c, java, python] = [Language::C, Language::Java, Language::Python]
        .map(|language| judge.limits(Some(language)).cpu.as_secs());
    let names = [&[judge.name], judge.aliases].concat().join(", ");
    format!(
        "{} ({})\n{}\n{}\n\n{}",
        text(&judge.title()),
        puzzle::origin(judge),
        text(&message!("rules-names", names)),
        text(&message!(
            "rules-resources",
            c,
            java,
            python,
            memory = judge.memory_mb
        )),
        for_terminal(judge.statement[locale() as usize]),
    )
}

/// Lays out the little Markdown that rules use: headings, paragraphs, lists and fenced blocks.
/// A block stays at the margin, so that an example can be copied as it is.
fn for_terminal(markdown: &str) -> String {
    let mut blocks = Vec::new();
    for (index, part) in markdown.split("```").enumerate() {
        // Every other part is inside a fence, and starts with the name of its language.
        if index % 2 == 0 {
            let paragraphs = part.trim().split("\n\n").filter(|text| !text.is_empty());
            blocks.extend(paragraphs.map(paragraph));
        } else {
            blocks.push(part.lines().skip(1).collect::<Vec<_>>().join("\n"));
        }
    }
    blocks.join("\n\n")
}

fn paragraph(markdown: &str) -> String {
    if let Some(heading) = markdown.strip_prefix("## ") {
        let underline = "-".repeat(textwrap::core::display_width(heading));
        return format!("{heading}\n{underline}");
    }
    let mut items: Vec<(usize, String)> = Vec::new();
    for line in markdown.lines() {
        match (marker_width(line), items.last_mut()) {
            (0, Some((_, item))) => *item += &format!(" {}", line.trim_start()),
            (indent, _) => items.push((indent, line.to_owned())),
        }
    }
    let filled = items.iter().map(|(indent, item)| {
        textwrap::fill(
            item,
            Options::new(WIDTH).subsequent_indent(&" ".repeat(*indent)),
        )
    });
    filled.collect::<Vec<_>>().join("\n")
}

/// The width of the `- ` or `1. ` that starts an item of a list, or else 0.
fn marker_width(line: &str) -> usize {
    match line.as_bytes() {
        [b'-', b' ', ..] => 2,
        [b'1'..=b'9', b'.', b' ', ..] => 3,
        _ => 0,
    }
}
