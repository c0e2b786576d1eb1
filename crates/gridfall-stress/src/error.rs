use std::io;

use gridfall_harness::{Message, message};

use crate::messages::MESSAGES;

/// Why a program could not be tested.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    /// Its file cannot be read, or is in no known language.
    Unreadable(Message),
    /// This system lacks its compiler or runtime, or a part of one. The source is not at fault.
    MissingTool(Message),
    /// It does not compile.
    Compile(Message),
    /// It could not be started, or needs a module that is not there.
    NotStarted(Message),
    /// Writing its input, waiting for it or reading its output failed.
    Scratch(#[from] io::Error),
    /// The stop flag was raised.
    Interrupted,
}

impl Error {
    /// What to tell the user.
    pub fn message(&self) -> Message {
        match self {
            Error::Unreadable(message)
            | Error::MissingTool(message)
            | Error::Compile(message)
            | Error::NotStarted(message) => message.clone(),
            Error::Scratch(error) => message!("scratch-trouble", reason = error.to_string()),
            Error::Interrupted => message!("interrupted"),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
