//! What can be wrong with a program, and the habits on which the result depends.

/// Each is explained in the messages, under the name of its mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    /// It never searches in the directions with these initials.
    Skips(&'static str),
    /// It searches only right, and the way that it scans.
    SearchesForwards,
    CountsGroups,
    OneGroup,
    OneGroupAColour,
    FallsAtOnce,
    FallsAndCounts,
    CountsLastLook,
    MostSteps(usize),
    MeasuresPath,
    Diagonals,
    WrapsRows,
    WrapsBelowZero,
    NeverEntersTop,
    NeverEntersLeft,
    NeverEntersEither,
    MarksKept,
    CountKept,
    ListKept,
    Fewest(usize),
    ExactlyFour,
    RemovesFour,
    StopsAtFour,
    Ignores(u8),
    TopRowStays,
    TopRowCopied,
    TopRowLost,
    FallsOneRow,
    OnlyLowestFalls,
    ClosesOneGap,
    FallReverses,
    LastColumnStays,
}

/// Ways of writing the program that change only how a flaw shows.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) scan: Scan,
    /// The initials of the directions in which it searches, in their order.
    pub(super) directions: &'static str,
    /// Whether it searches by recursion, and not with a queue.
    pub(super) is_deep: bool,
    /// Whether each search starts with no cell marked.
    pub(super) is_forgetful: bool,
}

/// The order in which it looks for the start of a group.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scan {
    Downwards,
    Upwards,
    ByColumns,
}
