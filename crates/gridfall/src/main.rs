//! The `gridfall` command: arguments in, one library call, output out.

mod commands;
mod file;
mod findings;
mod help;
mod hunting;
mod input;
mod language;
mod options;
mod outcome;
mod page;
mod printable;
mod puzzle;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridfall_harness::{Catalogue, Locale, catalogue};

use commands::{check, completions, generate, judge, replay, rules, solve, stress};

static MESSAGES: Catalogue = catalogue!("messages");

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
#[derive(Debug, Parser)]
#[command(name = "gridfall", bin_name = "gridfall", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages [default: the system's, and English in JSON]
    #[arg(long, global = true, value_parser = language::parser(), display_order = 900)]
    lang: Option<Locale>,
}

#[derive(Debug, Subcommand)]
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

fn main() -> ExitCode {
    if let Some(status) = gridfall_stress::supervise_if_asked() {
        return status;
    }
    let cli = Cli::try_parse_from(puzzle::command_line())
        .unwrap_or_else(|error| help::exit(error, Cli::command()));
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
        Command::Completions(args) => completions::run(&args, Cli::command()),
    })
}
