//! The subcommands that need no compiler, terminal or browser, run as a user would.

mod check;
mod generate;
mod input;
mod language;
mod solve;

use std::io::{Seek, Write};
use std::process::{Command, Output};

/// The command with these arguments, and with `input` on its standard input.
fn command(args: &[&str], input: impl AsRef<[u8]>) -> Command {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall"));
    command.args(args).stdin(stdin);
    command.env("NO_COLOR", "1").env("LANGUAGE", "en");
    command
}

/// The exit status, standard output and standard error.
fn texts(output: Output) -> (i32, String, String) {
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

fn gridfall(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    texts(command(args, input).output().unwrap())
}

/// Compares `text` with `snapshots/FOLDER/NAME.snap`.
fn snapshot(folder: &str, name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => format!("../../../../snapshots/{folder}"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}
