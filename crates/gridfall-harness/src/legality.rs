//! Legality.

/// Faults.
#[derive(Debug)]
pub struct Faults {}
