use std::io;
use std::path::PathBuf;

/// Why a program could not be tested.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It could not be built or started.
    #[error("{0}")]
    Unrunnable(String),
    /// A folder of saved cases could not be read or written.
    #[error("cannot use {0}: {1}")]
    Saved(PathBuf, io::Error),
    /// The stop flag was raised.
    #[error("interrupted")]
    Interrupted,
    /// Writing its input, waiting for it or reading its output failed.
    #[error("cannot work in the scratch folder: {0}")]
    Scratch(#[from] io::Error),
    /// gridfall's own engines disagree, so there is no answer to hold the program to.
    #[error("this is a bug in gridfall: its solver and its reference disagree on\n{0}")]
    EnginesDisagree(String),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
