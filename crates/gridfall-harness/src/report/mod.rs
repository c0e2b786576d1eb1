//! What a hunt found. `data` holds it, `worded` puts words to it, and `text` lays those out for a
//! terminal.

mod data;
mod text;
mod worded;

pub use data::{Coverage, Diagnosis, Failure, Report, Verdict};
pub use text::paragraph;
