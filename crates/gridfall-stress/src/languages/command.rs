//! A command that the user gave in place of a source.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::{self, Path};

use super::built::{Built, Stack};
use crate::run::launch::Launch;

/// The command in a form that can run in a scratch folder: it names the user's files by their
/// whole paths.
pub(crate) fn build(program: &OsString, args: &[OsString]) -> io::Result<Built> {
    // A bare name is one to look for on the path.
    let is_bare = Path::new(program).components().count() == 1;
    let program = if is_bare {
        program.clone()
    } else {
        anchored(program)
    };
    let mut launch = Launch::new(program).args(args.iter().map(anchored));
    if env::var_os("CLASSPATH").is_none() {
        launch.set("CLASSPATH", env::current_dir()?);
    }
    Ok(Built::new(launch, Stack::Command))
}

fn anchored(word: &OsString) -> OsString {
    match path::absolute(word) {
        Ok(path) if path.exists() => path.into(),
        _ => word.clone(),
    }
}
