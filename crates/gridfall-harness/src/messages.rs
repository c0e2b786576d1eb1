use gridfall_model::{Catalogue, catalogue};

/// This crate's words.
pub(crate) static MESSAGES: Catalogue = catalogue!("../messages");
