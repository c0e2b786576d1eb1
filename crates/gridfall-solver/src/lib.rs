//! Fast, exact solvers for the mineral and bricks puzzles.
