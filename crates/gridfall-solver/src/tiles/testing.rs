use crate::switches::Switch::{self, *};

/// Every switch that this solver reads. Any subset is a way to solve a game.
pub const SWITCHES: &[Switch] = &[
    Portable,
    NoBound,
    NoTable,
    Eager,
    ShortMemory,
    TwoThreads,
    NoPreview,
    NoIdleAxis,
];

/// The subsets that are worth trying on every game, with the users' own first.
pub const SETS: &[&[Switch]] = &[
    &[],
    &[Portable],
    &[NoPreview],
    &[NoTable],
    &[Eager],
    &[Eager, NoBound],
    &[Eager, ShortMemory],
    &[Eager, NoIdleAxis],
    &[Eager, TwoThreads],
];
