//! Wrong bricks solvers: one plain program, with one flaw switched on at a time.

mod ball;
mod search;

use gridfall_harness::{Case, Grid, Prediction, mistakes};

use super::solve::answer_lines;
use ball::{ORDERS, Order};
use search::Search;

mistakes! { predict;
    NoBlastDown "no-downward-blast"
    NoBlastUp "no-upward-blast"
    NoBlastLeft "no-leftward-blast"
    NoBlastRight "no-rightward-blast"
    ReachCapped "reach-cut-short"
    ReachOneShort "reach-cut-short"
    ReachCappedByWidth "reach-cut-short"
    ReachCappedByHeight "reach-cut-short"
    ReachTooLong "reach-too-long"
    StopsAtGap "blast-stops-at-gap"
    StopsAtOldGap "blast-stops-at-gap"
    StopsAtSpentBrick "blast-stops-at-gap"
    RecursiveStopsAtGap "recursive-blast-stops-at-gap"
    ClockwiseStopsAtGap "recursive-blast-stops-at-gap"
    SidewaysStopsAtGap "recursive-blast-stops-at-gap-sideways"
    RightFirstStopsAtGap "recursive-blast-stops-at-gap-sideways"
    StopsAtLargeBrick "blast-stops-at-brick"
    NoChain "no-chain"
    FirstValueReused "first-value-reused"
    WrapsRound "blast-wraps-round"
    RowCheckedAgainstWidth "taller-than-wide"
    ColumnCheckedAgainstHeight "wider-than-tall"
    TopRowSpared "top-row-spared"
    ChainCapped "chain-cut-short"
    QueueTooSmall "queue-too-small"

    NoGravity "no-gravity"
    FallsOneRow "falls-one-row"
    OnlyHitColumnFalls "only-hit-column-falls"
    TopRowStays "top-row-stays"
    FallReverses "fall-reverses-column"
    FallsDuringChain "falls-during-chain"
    FallLosesBricks "fall-loses-bricks"
    FallWipes "always-zero"

    ClearedEarly "cleared-early"
    NothingToHit "nothing-to-hit"
    EmptyWall "empty-board"
    BestStartsAt99 "best-starts-at-99"
    BestStartsAt100 "best-starts-at-100"
    CountInOneByte "count-in-one-byte"
    SumsValues "sums-values"
    NotRestored "board-not-restored"
    NeverCopied "board-not-restored"
    ShallowCopy "shallow-copy"
    FourthBallLost "fourth-ball-lost"
    LastColumnSkipped "last-column-skipped"
    EmptyColumnEndsLoop "empty-column-ends-loop"
    Greedy "greedy"
    Beam "best-three-only"
    NoRepeat "no-repeated-column"
    LeftToRight "order-ignored"
    SkipsOnes "skips-ones"
    PrunesBehind "prunes-when-behind"
    MemoByHeights "memo-by-heights"

    BestCarried "best-not-reset"
    CellsCarried "wall-not-cleared"
    MemoCarried "memo-not-cleared"
}

fn predict(input: &[Case], flaw: Flaw) -> Prediction {
    let first = predict_in_order(input, flaw, ORDERS[0]);
    // Where a blast stops at gaps, it matters which of them the chain has made by then.
    let order_matters = matches!(flaw, Flaw::StopsAtGap | Flaw::StopsAtSpentBrick);
    let differs = |&order: &Order| predict_in_order(input, flaw, order) != first;
    if order_matters && ORDERS[1..].iter().any(differs) {
        return Prediction::Unsure;
    }
    first
}

fn predict_in_order(input: &[Case], flaw: Flaw, order: Order) -> Prediction {
    let mut search = Search::new(flaw, order);
    let answers = input.iter().map(|it| search.run(&it.grid, it.moves.len()));
    let word = |answer| match answer {
        search::UNSET => Prediction::ANY.to_owned(),
        _ => answer.to_string(),
    };
    match answers.collect::<Option<Vec<i32>>>() {
        Some(answers) => Prediction::Prints(answer_lines(answers.into_iter().map(word))),
        None => Prediction::Crashes,
    }
}

/// What a program with the flaw answers for one wall, unless it crashes or goes below zero.
pub(super) fn answer(wall: &Grid, balls: usize, flaw: Flaw) -> Option<usize> {
    Search::new(flaw, ORDERS[0])
        .run(wall, balls)?
        .try_into()
        .ok()
}
