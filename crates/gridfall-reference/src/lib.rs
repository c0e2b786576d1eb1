//! Naive solvers for the mineral and bricks puzzles, written to be checked by eye.
