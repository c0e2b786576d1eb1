//! Wrong shark solvers: one plain program, with one flaw switched on at a time.
//!
//! What a flaw does often depends on where a program starts its searches, and on which of two
//! equal groups it keeps, so a kind of mistake is listed once for each style that answers
//! otherwise.

mod choose;
mod play;
mod program;

use gridfall_harness::Mistake;
use gridfall_model::shark::Game;

use program::Flaw::{self, *};
use program::Program;
use program::Removal::*;
use program::Scan::{self, *};

const FLAWS: &[(&str, Flaw)] = &[
    ("rainbow-not-freed", RainbowKept(Listed)),
    ("rainbow-not-freed", RainbowKept(Searched)),
    ("rainbow-not-freed", RainbowKept(Recounted)),
    ("rainbows-alone-count", RainbowsAlone),
    ("rainbow-ends-search", RainbowEndsSearch),
    ("needs-two-coloured", NeedsTwoColoured),
    ("lone-block-counts", Fewest(1)),
    ("pair-does-not-count", Fewest(3)),
    ("last-colour-skipped", LastColourSkipped),
    ("rainbow-anchor", RainbowAnchor),
    ("anchor-needs-both-smaller", BothSmaller),
    ("anchor-needs-both-smaller", NeitherLarger),
    ("anchor-row-and-column-apart", AnchorApart),
    ("anchor-is-last-block", AnchorLast),
    ("anchor-is-leftmost", AnchorLeftmost),
    ("no-rainbow-tie-break", NoRainbowRule),
    ("fewest-rainbows-win", FewestRainbows),
    ("rainbows-before-size", RainbowsFirst),
    ("size-without-rainbows", SizeWithoutRainbows),
    ("no-anchor-tie-break", NoAnchorRule),
    ("no-column-tie-break", NoColumnRule),
    ("no-row-tie-break", NoRowRule),
    ("highest-anchor-wins", HighestAnchor),
    ("tie-breaks-not-nested", AnchorNotNested),
    ("tie-breaks-not-nested", RainbowsNotNested),
    ("best-rainbows-not-updated", StaleRainbows),
    ("rainbows-not-scored", RainbowsNotScored),
    ("score-in-16-bits", SignedShort),
    ("score-in-16-bits", UnsignedShort),
    ("black-blocks-fall", BlackFalls),
    ("falls-through-black", ThroughBlack),
    ("rainbows-do-not-fall", RainbowStays),
    ("falls-one-row", FallsOneRow),
    ("top-row-stays", TopRowStays),
    ("no-fall-before-turn", NoFirstFall),
    ("no-fall-after-turn", NoSecondFall),
    ("turns-clockwise", Clockwise),
    ("turn-is-a-flip", Transposes),
    ("turn-is-a-flip", TransposesOtherWay),
    ("emptied-cells-are-rainbows", EmptyIsRainbow),
];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let mut mistakes = Vec::new();
    for &(name, flaw) in FLAWS {
        let (keeping_first, keeping_last) = scans(flaw);
        for (keeps_last, scans) in [(false, keeping_first), (true, keeping_last)] {
            for &scan in scans {
                let program = Program {
                    flaw,
                    scan,
                    keeps_last,
                };
                mistakes.push(Mistake::new(name, move |game| program.play(game)));
            }
        }
    }
    mistakes
}

/// The scans with which a flaw gives other answers: in a program that keeps the first of two equal
/// groups, and in one that keeps the last.
fn scans(flaw: Flaw) -> (&'static [Scan], &'static [Scan]) {
    let usual: &[Scan] = &[Downwards, ByColour];
    match flaw {
        RainbowKept(Listed) => (&[Downwards, Upwards, ByColour, FromRainbows], &[]),
        RainbowKept(_) | RainbowsNotNested => (usual, &[]),
        // Downwards, this is the same as having no rule for rows.
        AnchorNotNested => (&[ByColour], &[]),
        RainbowAnchor | NoRowRule => (usual, usual),
        BothSmaller => (&[FromEveryBlock, Upwards, FromRainbows], &[]),
        // From every block, this is the same as taking the leftmost.
        NeitherLarger => (&[Upwards, FromRainbows], &[]),
        AnchorApart => (&[Downwards], &[Downwards]),
        NoAnchorRule | NoColumnRule => (usual, &[ByColour]),
        _ => (&[Downwards], &[]),
    }
}
