//! Wrong bricks solvers: one plain program, with one flaw switched on at a time.

mod ball;
mod search;

use gridfall_model::bricks::Game;

use super::{answer_lines, to_grid};
use crate::draft::Grid;
use crate::mistake::catalogue;
use search::Search;

catalogue! { Game, output;
    NoBlastDown "no-downward-blast" "A blast does not go down."
    NoBlastUp "no-upward-blast" "A blast does not go up, but a brick set off from the side has others above it."
    NoBlastLeft "no-leftward-blast" "A blast does not go left."
    NoBlastRight "no-rightward-blast" "A blast does not go right."
    ReachCapped "reach-cut-short" "A blast reaches at most 7 cells, but a 9 reaches 8."
    ReachTooLong "reach-too-long" "A brick of value v reaches v cells, but it should reach v - 1."
    StopsAtGap "blast-stops-at-gap" "A blast stops at an empty cell, but it should cross gaps."
    RecursiveStopsAtGap "recursive-blast-stops-at-gap"
        "A recursive blast stops at an empty cell, even one that its own chain has just made, but it should cross gaps."
    SidewaysStopsAtGap "recursive-blast-stops-at-gap-sideways"
        "A recursive blast, going sideways first, stops at an empty cell, but it should cross gaps."
    StopsAtLargeBrick "blast-stops-at-brick"
        "A blast stops at the first brick above 1 that it sets off, but it should go on to its full reach."
    NoChain "no-chain" "Bricks in a blast are removed without being set off, as when a value is read after it is cleared."
    FirstValueReused "first-value-reused" "Every brick of a chain blasts with the first brick's value, not its own."
    WrapsRound "blast-wraps-round" "A blast that leaves on the left comes back on the right, as a negative index does in Python."
    RowCheckedAgainstWidth "taller-than-wide" "A blast's row is checked against the width, which fails on a wall taller than wide."
    ColumnCheckedAgainstHeight "wider-than-tall" "A blast's column is checked against the height, which fails on a wall wider than tall."
    TopRowSpared "top-row-spared" "A blast never reaches the top row."
    ChainCapped "chain-cut-short" "A chain is followed for at most 15 waves, but it can be far longer."
    QueueTooSmall "queue-too-small" "The queue of a chain has room for 100 bricks, but there may be 180."

    NoGravity "no-gravity" "Bricks do not fall between balls."
    FallsOneRow "falls-one-row" "Bricks fall at most one row after a ball, but they should close every gap."
    OnlyHitColumnFalls "only-hit-column-falls" "Only the ball's own column falls, but a blast leaves gaps in others too."
    TopRowStays "top-row-stays" "Bricks in the top row never fall."
    FallReverses "fall-reverses-column" "A column is refilled in the reverse order when it falls."
    FallsDuringChain "falls-during-chain" "Bricks fall while a chain is still going, but nothing moves until it has ended."

    ClearedEarly "cleared-early" "A result counts only after exactly N hits, so a wall that is cleared early is lost."
    NothingToHit "nothing-to-hit" "The starting value of the best is printed when there are too few bricks for all the balls to hit."
    EmptyWall "empty-board" "The starting value of the best is printed for a wall with no bricks."
    BestStartsAt99 "best-starts-at-99" "The best starts at 99, but as many as 179 bricks can be left."
    CountInOneByte "count-in-one-byte" "Bricks are counted in a signed byte, which overflows past 127."
    SumsValues "sums-values" "The values of the bricks left are added up, but the answer is their number."
    NotRestored "board-not-restored" "The wall is not restored after one column is tried, so the next starts from its ruins."
    ShallowCopy "shallow-copy" "The copy of the wall shares its rows with the original, so every branch plays on one wall."
    FourthBallLost "fourth-ball-lost" "At most three balls are dropped, but there may be four."
    LastColumnSkipped "last-column-skipped" "No ball is ever dropped into the last column."
    EmptyColumnEndsLoop "empty-column-ends-loop" "The columns to the right of an empty one are never tried."
    Greedy "greedy" "Each ball takes the most bricks that it can, but a weak ball may prepare a better one."
    Beam "best-three-only" "Only the three strongest balls are followed at each step, but a weak one may prepare a better one."
    NoRepeat "no-repeated-column" "Each column is used at most once, but the best play may need one again."
    LeftToRight "order-ignored" "Only one order of each choice of columns is tried, but the order matters."
    SkipsOnes "skips-ones" "A column with a 1 on top is tried only if there is nothing else, but a 1 may cover a large brick."
    PrunesBehind "prunes-when-behind" "A branch is cut when it has more bricks than an earlier one had at that depth, but it may catch up."
    MemoByHeights "memo-by-heights" "Two walls with the same column heights are taken for the same, but their values may differ."

    BestCarried "best-not-reset" "The best of one case is still there at the start of the next."
    CellsCarried "wall-not-cleared" "Bricks of an earlier, larger case are still in the array, and are counted."
    MemoCarried "memo-not-cleared" "Walls seen in one case are still marked as seen in the next."
}

fn output(file: &[Game], flaw: Flaw) -> Option<String> {
    let mut search = Search::new(flaw);
    let mut answers = Vec::new();
    for game in file {
        answers.push(search.run(&to_grid(game.wall()), game.balls())?);
    }
    Some(answer_lines(answers.into_iter()))
}

/// What a program with the flaw answers for one wall, unless it crashes or goes below zero.
pub(super) fn answer(wall: &Grid, balls: usize, flaw: Flaw) -> Option<usize> {
    Search::new(flaw).run(wall, balls)?.try_into().ok()
}
