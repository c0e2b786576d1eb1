//! What can be wrong with a program, and the habits that change how that shows.

/// Each is explained in the messages, under the name of its mistake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    MissKeepsTurn,
    MissEndsGame,
    AlwaysFromLeft,
    FirstFromRight,
    HeightFromTop,
    FarColumnUnreached,
    StaleRowEnds,
    LastThrowLost,
    FallsBeforeThrow,
    OnlyFirstFall,
    FloorHitIgnored,
    ArrayTooSmall,
    RowIn64Bits,
    DiagonalsJoin,
    RowsWrapRound,
    RowCheckedAgainstWidth,
    ColumnCheckedAgainstHeight,
    NeverSearchesDown,
    CeilingHolds,
    LoneFloorCell,
    NeighbourOnFloor,
    OnlyAboveHit,
    NotBelowHit,
    ScanSkipsCells,
    ScanSkipsToFarthest,
    VisitedNotReset,
    DeepRecursion,
    QueueTooSmall,
    MarksLateFromFloor,
    MarksLateFromTop,
    MarksLateFromHit,
    LowestCellsOnly,
    ColumnScanStops,
    StopsAtFirstLedge,
    BottomRowOnly,
    OwnCellsBlock,
    FallsThrough,
    FloorOneHigh,
    SticksToSides,
    FallsOneRow,
    DropCapped,
    ColumnsFall,
    ColumnsFallWhole,
    EveryColumnFalls,
    RowsFall,
    MovedInPlace,
    MovedInPlaceFromTop,
    MovedInPlaceFromHit,
    SizeInOneByte,
}

/// Ways of writing the program that change only how a flaw shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Habit {
    /// It fills from the floor and takes all the rest for one cluster, and not each in turn.
    FillsFromFloor,
    /// It looks only at the clusters beside the broken cell.
    StartsAtHit,
    /// It takes those below, above, right and left, and not above, left, right and below.
    LooksDownFirst,
    /// It scans the cave in the order of the input, and not from the floor up.
    ScansFromTop,
    /// One test says whether a cell is a mineral inside the cave, for the search and for the fall.
    SharesBounds,
    /// Its language stops it when it steps outside the cave, so nothing is silently lost there.
    ChecksBounds,
    /// It does not move a cluster that has no room to fall.
    MeasuresFirst,
}
