//! Wrong bricks solvers: one plain program, with one flaw switched on at a time.

mod ball;
mod flaw;
mod search;

use gridfall_harness::{Mistake, Prediction};
use gridfall_model::bricks::Game;

use flaw::Flaw::{self, *};
use flaw::{DOWN, LEFT, Order, RIGHT, UP};

/// Some usual orders. Of any two directions, each comes first in one of them.
const ORDERS: [Order; 4] = [
    [UP, DOWN, LEFT, RIGHT],
    [RIGHT, LEFT, DOWN, UP],
    [RIGHT, DOWN, LEFT, UP],
    [UP, RIGHT, DOWN, LEFT],
];

const FLAWS: &[(&str, Flaw)] = &[
    ("no-downward-blast", NoBlast(DOWN)),
    ("no-upward-blast", NoBlast(UP)),
    ("no-leftward-blast", NoBlast(LEFT)),
    ("no-rightward-blast", NoBlast(RIGHT)),
    ("reach-cut-short", ReachCapped),
    ("reach-cut-short", ReachOneShort),
    ("reach-cut-short", ReachCappedByWidth),
    ("reach-cut-short", ReachCappedByHeight),
    ("reach-too-long", ReachTooLong),
    ("blast-stops-at-gap", StopsAtGap),
    ("blast-stops-at-gap", StopsAtOldGap),
    ("blast-stops-at-gap", StopsAtSpentBrick),
    (
        "recursive-blast-stops-at-gap",
        RecursiveStopsAtGap(ORDERS[0]),
    ),
    (
        "recursive-blast-stops-at-gap",
        RecursiveStopsAtGap(ORDERS[3]),
    ),
    (
        "recursive-blast-stops-at-gap-sideways",
        RecursiveStopsAtGap([LEFT, RIGHT, UP, DOWN]),
    ),
    (
        "recursive-blast-stops-at-gap-sideways",
        RecursiveStopsAtGap(ORDERS[2]),
    ),
    ("blast-stops-at-brick", StopsAtLargeBrick),
    ("no-chain", NoChain),
    ("first-value-reused", FirstValueReused),
    ("blast-wraps-round", WrapsRound),
    ("taller-than-wide", RowCheckedAgainstWidth),
    ("wider-than-tall", ColumnCheckedAgainstHeight),
    ("top-row-spared", TopRowSpared),
    ("chain-cut-short", ChainCapped),
    ("queue-too-small", QueueTooSmall),
    ("no-gravity", NoGravity),
    ("falls-one-row", FallsOneRow),
    ("only-hit-column-falls", OnlyHitColumnFalls),
    ("top-row-stays", TopRowStays),
    ("fall-reverses-column", FallReverses),
    ("falls-during-chain", FallsDuringChain),
    ("fall-loses-bricks", FallLosesBricks),
    ("always-zero", FallWipes),
    ("cleared-early", ClearedEarly),
    ("nothing-to-hit", NothingToHit),
    ("empty-board", EmptyWall),
    ("best-starts-at-99", BestStartsAt(99)),
    ("best-starts-at-100", BestStartsAt(100)),
    ("count-in-one-byte", CountInOneByte),
    ("sums-values", SumsValues),
    ("board-not-restored", NotRestored),
    ("board-not-restored", NeverCopied),
    ("shallow-copy", ShallowCopy),
    ("fourth-ball-lost", FourthBallLost),
    ("last-column-skipped", LastColumnSkipped),
    ("empty-column-ends-loop", EmptyColumnEndsLoop),
    ("greedy", Beam(1)),
    ("best-three-only", Beam(3)),
    ("no-repeated-column", NoRepeat),
    ("order-ignored", LeftToRight),
    ("skips-ones", SkipsOnes),
    ("prunes-when-behind", PrunesBehind),
    ("memo-by-heights", MemoByHeights),
];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let mistake = |&(name, flaw)| Mistake::predicting(name, move |game| predict(game, flaw));
    FLAWS.iter().map(mistake).collect()
}

fn predict(game: &Game, flaw: Flaw) -> Prediction {
    let first = search::predict(game, flaw, ORDERS[0]);
    // Where a blast stops at gaps, it matters which of them the chain has made by then.
    let order_matters = matches!(flaw, StopsAtGap | StopsAtSpentBrick);
    let differs = |&order: &Order| search::predict(game, flaw, order) != first;
    if order_matters && ORDERS[1..].iter().any(differs) {
        return Prediction::Unsure;
    }
    first
}
