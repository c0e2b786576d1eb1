//! `gridfall completions`: a script for a shell.

use clap::Command;
use clap_complete::Shell;

use crate::outcome::{self, CommandResult, Status};

const EXAMPLES: &str = "\
Examples:
  gridfall completions bash > ~/.local/share/bash-completion/completions/gridfall
  gridfall completions fish > ~/.config/fish/completions/gridfall.fish
  gridfall completions powershell >> $PROFILE";

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut command: Command) -> CommandResult {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    outcome::print_with(|out| out.write_all(&script))?;
    Ok(Status::Success)
}
