/// A check of the fast solver.
#[derive(Debug)]
pub struct Oracle {}
