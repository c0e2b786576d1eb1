//! What `solve` asks of a puzzle, and what it gets.

/// How to solve.
#[derive(Debug)]
pub struct SolveOptions {}

/// An answer.
#[derive(Debug)]
pub struct Solved {}
