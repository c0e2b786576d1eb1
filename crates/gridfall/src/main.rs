//! The `gridfall` command: arguments in, one library call, output out.

mod commands;
mod input;
mod options;
mod outcome;
mod puzzle;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{check, completions, generate, replay, solve, stress};

const AFTER_HELP: &str = "\
Examples:
  gridfall solve mineral input.txt       print the right answer
  gridfall check mineral2 input.txt      could the judge have given this input?
  gridfall stress bricks Solution.java   find a small input that breaks a program
  gridfall replay bricks input.txt       watch a best game
  gridfall gen mineral --seed 7          print a legal input

Exit status: 0 success, 1 a check found a fault, 2 bad usage or unreadable input, 130 Ctrl-C.";

/// Solve the mineral and bricks puzzles, and find where other programs get them wrong.
#[derive(Debug, Parser)]
#[command(name = "gridfall", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Stress(stress::Args),
    Replay(replay::Args),
    Gen(generate::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    outcome::exit_code(match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Stress(args) => stress::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Completions(args) => completions::run(&args),
    })
}
