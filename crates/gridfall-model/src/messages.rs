//! The words of this crate's errors and notes.

use crate::catalogue;
use crate::words::Catalogue;

pub(crate) static MESSAGES: Catalogue = catalogue!("../messages");
