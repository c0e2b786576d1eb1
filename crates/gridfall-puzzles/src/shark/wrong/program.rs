//! What can be wrong with a program, and the styles that change how that shows.

/// Each is explained in the messages, under the name of its mistake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    RainbowKept(Removal),
    RainbowsAlone,
    RainbowEndsSearch,
    NeedsTwoColoured,
    Fewest(usize),
    LastColourSkipped,
    RainbowAnchor,
    BothSmaller,
    NeitherLarger,
    AnchorApart,
    AnchorLast,
    AnchorLeftmost,
    NoRainbowRule,
    FewestRainbows,
    RainbowsFirst,
    SizeWithoutRainbows,
    NoAnchorRule,
    NoColumnRule,
    NoRowRule,
    HighestAnchor,
    AnchorNotNested,
    RainbowsNotNested,
    StaleRainbows,
    RainbowsNotScored,
    SignedShort,
    UnsignedShort,
    BlackFalls,
    ThroughBlack,
    RainbowStays,
    FallsOneRow,
    TopRowStays,
    NoFirstFall,
    NoSecondFall,
    Clockwise,
    Transposes,
    TransposesOtherWay,
    EmptyIsRainbow,
}

/// A flaw, and the style of the program that has it.
#[derive(Clone, Copy)]
pub(super) struct Program {
    pub flaw: Flaw,
    pub scan: Scan,
    /// Whether, of two groups that it takes for equal, the later one wins.
    pub keeps_last: bool,
}

/// How the chosen group is removed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Removal {
    /// By the list of cells from its search.
    Listed,
    /// By a new search with no marks.
    Searched,
    /// The same, and that search gives the score too.
    Recounted,
}

/// Where searches start.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scan {
    /// At each coloured block that is in no group yet, from the top left.
    Downwards,
    /// The same from the bottom right.
    Upwards,
    /// The same from the top left, for one colour after another.
    ByColour,
    /// The same, and at rainbows too.
    FromRainbows,
    /// At every coloured block.
    FromEveryBlock,
}

impl Program {
    /// Whether a rainbow stays marked after the first search that reaches it.
    pub(super) fn keeps_rainbows(self) -> bool {
        matches!(self.flaw, Flaw::RainbowKept(_))
    }
}
