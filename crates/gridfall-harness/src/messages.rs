use gridfall_model::catalogue;
use gridfall_model::words::Catalogue;

/// This crate's words.
pub(crate) static MESSAGES: Catalogue = catalogue!("../messages");
