//! From the command line to one subcommand.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use gridfall_harness::{Locale, Puzzle};

use crate::commands::{check, completions, generate, judge, replay, rules, solve, stress};
use crate::{help, language, outcome, puzzle};

const AFTER_HELP: &str = "\
Examples:
  gridfall rules mineral                 read the puzzle
  gridfall solve mineral input.txt       print the right answer
  gridfall check mineral2 input.txt      could the judge have given this input?
  gridfall judge mineral Main.java       would the judge accept this program?
  gridfall stress bricks Solution.java   find a small input that breaks a program
  gridfall replay bricks input.txt       watch a best game
  gridfall gen mineral --seed 7          print a legal input

Exit status: 0 success, 1 a check found a fault, 2 bad usage or unreadable input, 130 Ctrl-C.";

/// Solve judge puzzles in which cells fall, and find where other programs get them wrong.
#[derive(Parser)]
#[command(name = "gridfall", bin_name = "gridfall", version, after_help = AFTER_HELP)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the system's, and English in JSON]
    #[arg(long, global = true, value_parser = language::parser(), display_order = 900)]
    lang: Option<Locale>,
}

#[derive(Subcommand)]
enum Command {
    Rules(rules::Args),
    Solve(solve::Args),
    Check(check::Args),
    Judge(judge::Args),
    Stress(stress::Args),
    Replay(replay::Args),
    Gen(generate::Args),
    Completions(completions::Args),
}

/// Runs `solve`, `check`, `gen`, `judge`, `stress` or `replay` for a puzzle of your own, as the
/// process's arguments say. They need not name the puzzle.
///
/// Call it first in `main`, and return its status: judging starts this executable again, to watch
/// over the programs.
pub fn command<P: Puzzle>(_puzzle: P) -> ExitCode {
    puzzle::offer_only(P::JUDGE);
    run(command_for::<P>)
}

fn command_for<P: Puzzle>() -> clap::Command {
    let command = Cli::command()
        .after_help(None)
        .mut_subcommands(for_one_puzzle);
    let command = command.mut_subcommand("rules", |rules| rules.hide(true));
    let about = format!(
        "Solve {}, and find where other programs get it wrong",
        P::NAME
    );
    command.name(P::NAME).bin_name(P::NAME).about(about)
}

/// A subcommand whose help neither asks for a puzzle nor speaks of gridfall's own.
fn for_one_puzzle(command: clap::Command) -> clap::Command {
    let command = command.after_help(None).override_usage(None);
    command.mut_args(|arg| match arg.get_id().as_str() {
        // A required argument stands in the usage even if it is hidden.
        "puzzle" => arg.required(false).hide(true),
        "moves" => arg.visible_alias(None),
        _ => arg,
    })
}

/// The command for gridfall's own puzzles.
#[doc(hidden)]
pub fn main() -> ExitCode {
    run(Cli::command)
}

fn run(command: fn() -> clap::Command) -> ExitCode {
    if let Some(status) = gridfall_stress::supervise_if_asked() {
        return status;
    }
    let matches = command().try_get_matches_from(puzzle::command_line());
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) => help::exit(error, command()),
    };
    if let Some(locale) = cli.lang {
        language::choose(locale);
    }
    outcome::exit_code(match cli.command {
        Command::Rules(args) => rules::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Judge(args) => judge::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Completions(args) => completions::run(&args, command()),
    })
}

#[cfg(test)]
mod tests {
    use gridfall_puzzles::puyo::Puyo;

    use super::*;

    #[test]
    fn the_help_for_one_puzzle_speaks_of_no_other() {
        let mut command = command_for::<Puyo>();
        command.build();
        for name in ["solve", "check", "judge", "stress", "replay", "gen"] {
            let subcommand = command.find_subcommand_mut(name).unwrap();
            let help = subcommand.render_long_help().to_string();
            assert!(help.contains(&format!("Usage: puyo {name}")), "{help}");
            for word in ["PUZZLE", "throws", "balls", "mineral"] {
                assert!(!help.contains(word), "{help}");
            }
        }
    }
}
