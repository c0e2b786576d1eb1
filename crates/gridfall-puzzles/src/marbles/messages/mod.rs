use gridfall_harness::{Catalogue, catalogue};

pub(super) static MESSAGES: Catalogue = catalogue!(".");
