use gridfall_harness::{Catalogue, catalogue};

/// The command's words.
pub(crate) static MESSAGES: Catalogue = catalogue!(".");
