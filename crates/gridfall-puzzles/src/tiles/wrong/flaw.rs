//! What can be wrong with a 2048 program.

use gridfall_model::tiles::Direction;

/// The order in which a program tries the moves.
pub(super) type Order = [Direction; 4];

/// One wrong program.
#[derive(Clone, Copy)]
pub(super) struct Program {
    pub flaw: Flaw,
    /// The moves that have the flaw, where it is one of a move.
    pub directions: &'static [Direction],
    pub order: Order,
    /// Whether it writes one move and turns the board, so that each board starts with the last
    /// move.
    pub turns_board: bool,
}

/// Each is explained in the messages, under the name of its mistake.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    /// `2 2 4` gives 8.
    SumJoinsNext,
    /// `4 2 2` gives 8.
    SumJoinsLast,
    /// Both do.
    SumsCascade,
    FromWrongEnd,
    GapKeepsApart,
    GapStays,
    OneJoin,
    JoinsPastTile,
    Still,
    /// The move is made on the board that the other three start from.
    ChangesParent,
    /// The same in every direction.
    SharesBoard,

    ScoresAfterChange,
    ScoresFullLines,
    ScoresJoins,
    /// Every move of every line is made on one board.
    NeverCopied,
    /// The board is turned after each move, but not after an idle one.
    IdleMoveKeepsTurn,
    /// The board is turned for each move and then back, but not back after an idle one.
    IdleMoveStaysTurned,
    PrunesBehind,
    PrunesUnlessAhead,
    OneMoveTooFew,
    OneMoveTooMany,
    FiveMoves,
    NoRepeat,
    NeedsJoin,
    StopsAt2048,
}
