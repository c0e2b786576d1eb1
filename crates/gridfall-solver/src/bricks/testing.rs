use crate::switches::Switch::{self, *};

/// Every switch that this solver reads. Any subset is a way to solve a game.
pub const SWITCHES: &[Switch] = &[
    Portable,
    Wide,
    NoSleeping,
    NoBreadth,
    NoLastShots,
    NoBound,
    NoTable,
    NoBeam,
    Eager,
    Colliding,
    TwoThreads,
    NoTwins,
    Tight,
    NoParts,
];

/// The subsets that are worth trying on every game, with the users' own first.
pub const SETS: &[&[Switch]] = &[
    &[],
    &[Portable],
    &[Wide],
    &[Portable, Wide],
    &[NoSleeping],
    &[NoBreadth],
    &[NoLastShots],
    &[NoTwins],
    &[Eager],
    // A good line that is found early would hide a rule that prunes too much. `Tight` shows it.
    &[Eager, Tight],
    &[Eager, Tight, Wide],
    &[Eager, Tight, NoBound, Colliding],
    &[Eager, Tight, NoTable, NoParts],
    &[Eager, Tight, NoBound, NoParts],
    &[Eager, Tight, NoBound, NoSleeping],
    &[Eager, Tight, TwoThreads],
];
