//! `--help` in Korean. The English is clap's, from the comments on the arguments.

use std::io::{Write, stderr};
use std::process;

use clap::error::ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand};
use clap::{Arg, ArgAction, Command};
use gridfall_harness::{Catalogue, Locale};

use crate::{language, printable, puzzle};

const KOREAN: &str = include_str!("help.ko.ftl");
static WORDS: Catalogue = Catalogue::new(KOREAN, KOREAN);

/// Ends the process with what clap has to say of the arguments.
pub(crate) fn exit(error: clap::Error, command: Command) -> ! {
    // clap quotes an argument as it is, and a shell may have filled in anybody's file names.
    let args: Vec<String> = puzzle::command_line().iter().map(printable::name).collect();
    let parsed = command.clone().try_get_matches_from(&args);
    let english = parsed.err().unwrap_or(error);
    if locale(&args) != Locale::Korean {
        english.exit();
    }
    if let DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand = english.kind()
        && let Err(korean) = translate(command).try_get_matches_from(&args)
    {
        korean.exit();
    }
    // clap's own errors cannot be translated.
    _ = english.print();
    if english.use_stderr() {
        _ = writeln!(stderr(), "\n{}", words("bad-usage").unwrap_or_default());
    }
    process::exit(english.exit_code())
}

/// clap stops at `--help`, and a `--lang` may come after it.
fn locale(args: &[String]) -> Locale {
    let words = args.iter().flat_map(|arg| arg.splitn(2, '='));
    let tag = words.skip_while(|&word| word != "--lang").nth(1);
    tag.map_or_else(language::locale, Locale::from_tag)
}

fn translate(command: Command) -> Command {
    let flag =
        |name: &'static str, short, action| Arg::new(name).long(name).short(short).action(action);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(
            flag("help", 'h', ArgAction::HelpShort)
                .global(true)
                .display_order(901),
        )
        .arg(flag("version", 'V', ArgAction::Version).display_order(902));
    translate_one(command).mut_subcommands(translate_one)
}

/// What has no Korean keeps its English.
fn translate_one(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let english = command.get_after_help().unwrap_or_default().to_string();
    let examples = english.lines().filter_map(|line| {
        let without_remark = line.strip_prefix("  ")?.split("  ").next()?;
        Some(format!("\n  {without_remark}"))
    });
    let examples: String = examples.collect();
    let mut after = if examples.is_empty() {
        examples
    } else {
        format!("예:{examples}")
    };
    after.extend(words(&format!("{name}-after")).map(|text| format!("\n\n{text}")));
    let about = words(&name).or_else(|| command.get_about().map(ToString::to_string));
    let mut places = 0..;
    command
        .about(about.unwrap_or_default())
        .after_help(after)
        .help_template("{about}\n\n사용법: {usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("명령")
        .mut_args(|arg| {
            // Under a heading of ours, clap would sort the positional arguments by name.
            let arg = if arg.is_positional() {
                arg.display_order(places.next()).help_heading("인자")
            } else {
                arg.help_heading("옵션")
            };
            match words_of_argument(&name, &arg) {
                Some(words) => arg.help(words),
                None => arg,
            }
        })
}

fn words_of_argument(command: &str, arg: &Arg) -> Option<String> {
    let id = arg.get_id();
    words(&format!("{command}-{id}")).or_else(|| words(&format!("any-{id}")))
}

fn words(id: &str) -> Option<String> {
    WORDS
        .has(id)
        .then(|| WORDS.message(id.to_owned()).text(Locale::Korean))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Cli;

    #[test]
    fn every_command_and_argument_has_its_korean() {
        let top = Cli::command();
        for command in top.get_subcommands().chain([&top]) {
            let name = command.get_name();
            assert!(words(name).is_some(), "help.ko.ftl lacks {name}");
            for arg in command.get_arguments() {
                let is_there = words_of_argument(name, arg).is_some();
                assert!(is_there, "help.ko.ftl lacks {name}-{}", arg.get_id());
            }
        }
    }
}
