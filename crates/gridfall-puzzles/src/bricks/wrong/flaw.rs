//! What can be wrong with a bricks program.

/// A step to the right and a step up.
pub(super) type Direction = (isize, isize);

pub(super) const UP: Direction = (0, 1);
pub(super) const DOWN: Direction = (0, -1);
pub(super) const LEFT: Direction = (-1, 0);
pub(super) const RIGHT: Direction = (1, 0);

/// The order in which a program goes through the directions of a blast.
pub(super) type Order = [Direction; 4];

/// Each is explained by the message of its mistake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    NoBlast(Direction),
    ReachCapped,
    ReachOneShort,
    ReachCappedByWidth,
    ReachCappedByHeight,
    ReachTooLong,
    StopsAtGap,
    StopsAtOldGap,
    StopsAtSpentBrick,
    RecursiveStopsAtGap(Order),
    StopsAtLargeBrick,
    NoChain,
    FirstValueReused,
    WrapsRound,
    RowCheckedAgainstWidth,
    ColumnCheckedAgainstHeight,
    TopRowSpared,
    ChainCapped,
    QueueTooSmall,

    NoGravity,
    FallsOneRow,
    OnlyHitColumnFalls,
    TopRowStays,
    FallReverses,
    FallsDuringChain,
    FallLosesBricks,
    FallWipes,

    ClearedEarly,
    NothingToHit,
    EmptyWall,
    BestStartsAt(i32),
    CountInOneByte,
    SumsValues,
    NotRestored,
    NeverCopied,
    ShallowCopy,
    FourthBallLost,
    LastColumnSkipped,
    EmptyColumnEndsLoop,
    /// Only so many of the strongest balls are followed.
    Beam(usize),
    NoRepeat,
    LeftToRight,
    SkipsOnes,
    PrunesBehind,
    MemoByHeights,
}
