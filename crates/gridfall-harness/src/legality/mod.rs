//! Whether a judge could have given an input, and if not, every reason why.

mod check;
mod excerpt;
pub(crate) mod faults;
mod spelling;

pub use excerpt::Excerpt;
pub use faults::{Fault, Faults, Place};
