//! Wrong mineral solvers: one plain program, with one flaw switched on at a time.

mod clusters;
mod cost;
mod falling;
mod flaw;
mod play;
mod program;

use gridfall_harness::Mistake;
use gridfall_model::mineral::Game;

use flaw::Flaw::{self, *};
use flaw::Habit::{self, *};

/// Each flaw, with the name of its mistake in a report. Variants of one mistake share a name.
const FLAWS: &[(&str, Flaw)] = &[
    ("miss-keeps-turn", MissKeepsTurn),
    ("miss-ends-game", MissEndsGame),
    ("always-from-left", AlwaysFromLeft),
    ("first-from-right", FirstFromRight),
    ("height-from-top", HeightFromTop),
    ("far-column-unreached", FarColumnUnreached),
    ("stale-row-ends", StaleRowEnds),
    ("hundredth-throw-lost", LastThrowLost),
    ("falls-before-throw", FallsBeforeThrow),
    ("only-first-fall", OnlyFirstFall),
    ("floor-hit-ignored", FloorHitIgnored),
    ("array-too-small", ArrayTooSmall),
    ("row-in-64-bits", RowIn64Bits),
    ("diagonals-join", DiagonalsJoin),
    ("rows-wrap-round", RowsWrapRound),
    ("taller-than-wide", RowCheckedAgainstWidth),
    ("wider-than-tall", ColumnCheckedAgainstHeight),
    ("never-searches-down", NeverSearchesDown),
    ("ceiling-holds", CeilingHolds),
    ("lone-floor-cell", LoneFloorCell),
    ("neighbour-on-floor", NeighbourOnFloor),
    ("only-above-hit", OnlyAboveHit),
    ("not-below-hit", NotBelowHit),
    ("scan-skips-cells", ScanSkipsCells),
    ("scan-skips-cells", ScanSkipsToFarthest),
    ("visited-not-reset", VisitedNotReset),
    ("deep-recursion", DeepRecursion),
    ("queue-too-small", QueueTooSmall),
    ("marks-late", MarksLateFromFloor),
    ("marks-late", MarksLateFromTop),
    ("marks-late", MarksLateFromHit),
    ("inner-ledge", LowestCellsOnly),
    ("ledge-above-own-cells", ColumnScanStops),
    ("below-ledge", StopsAtFirstLedge),
    ("bottom-row-only", BottomRowOnly),
    ("own-cells-block", OwnCellsBlock),
    ("falls-through-minerals", FallsThrough),
    ("stops-above-floor", FloorOneHigh),
    ("sticks-to-sides", SticksToSides),
    ("falls-one-row", FallsOneRow),
    ("drop-capped", DropCapped),
    ("columns-fall-apart", ColumnsFall),
    ("columns-fall-apart", ColumnsFallWhole),
    ("columns-fall-apart", EveryColumnFalls),
    ("rows-fall-apart", RowsFall),
    ("moved-in-place", MovedInPlace),
    ("moved-in-place", MovedInPlaceFromTop),
    ("moved-in-place", MovedInPlaceFromHit),
    ("cluster-size-in-one-byte", SizeInOneByte),
];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let mut mistakes = Vec::new();
    for &(name, flaw) in FLAWS {
        for habits in styles(flaw) {
            mistakes.push(Mistake::predicting(name, move |game| match flaw {
                MarksLateFromFloor | MarksLateFromTop | MarksLateFromHit => {
                    cost::predict(game, flaw)
                }
                _ => play::predict(game, flaw, habits),
            }));
        }
    }
    mistakes
}

/// A habit is a choice that is harmless in a right program, but changes what a flaw does. Each list
/// of habits here is one usual way to write a program with this flaw.
fn styles(flaw: Flaw) -> &'static [&'static [Habit]] {
    match flaw {
        RowCheckedAgainstWidth | ColumnCheckedAgainstHeight => &[
            &[],
            &[FillsFromFloor],
            &[ChecksBounds],
            &[FillsFromFloor, ChecksBounds],
            &[StartsAtHit],
            &[StartsAtHit, ChecksBounds],
            &[StartsAtHit, LooksDownFirst, SharesBounds],
            &[StartsAtHit, SharesBounds, ChecksBounds],
        ],
        NeverSearchesDown => &[&[], &[FillsFromFloor]],
        LoneFloorCell => &[
            &[],
            &[ChecksBounds],
            &[MeasuresFirst],
            &[StartsAtHit],
            &[StartsAtHit, ChecksBounds],
            &[StartsAtHit, LooksDownFirst],
            &[StartsAtHit, LooksDownFirst, ChecksBounds],
        ],
        // Only those that start at the hit.
        NeighbourOnFloor => &styles(LoneFloorCell)[3..],
        ScanSkipsCells | ScanSkipsToFarthest => &[&[], &[ScansFromTop]],
        _ => &[&[]],
    }
}
