use gridfall_harness::{Catalogue, catalogue};

/// This crate's words.
pub static MESSAGES: Catalogue = catalogue!("../messages");
