//! Wrong shark solvers: one plain program, with one flaw switched on at a time.
//!
//! What a flaw does often depends on where a program starts its searches, and on which of two
//! equal groups it keeps, so a kind of mistake is listed once for each style that answers otherwise.

mod choose;
mod play;

use gridfall_harness::{Case, Prediction, mistakes};

use Flaw::*;

mistakes! { predict;
    "rainbow-not-freed" =>
        plain(RainbowKept), upwards(RainbowKept), by_colour(RainbowKept),
        from_rainbows(RainbowKept),
        plain(RainbowKept).removing(Removal::Searched),
        by_colour(RainbowKept).removing(Removal::Searched),
        plain(RainbowKept).removing(Removal::Recounted),
        by_colour(RainbowKept).removing(Removal::Recounted);
    "rainbows-alone-count" => plain(RainbowsAlone);
    "rainbow-ends-search" => plain(RainbowEndsSearch);
    "needs-two-coloured" => plain(NeedsTwoColoured);
    "lone-block-counts" => plain(Fewest(1));
    "pair-does-not-count" => plain(Fewest(3));
    "last-colour-skipped" => plain(LastColourSkipped);

    "rainbow-anchor" =>
        plain(RainbowAnchor), plain(RainbowAnchor).keeping_last(),
        by_colour(RainbowAnchor), by_colour(RainbowAnchor).keeping_last();
    "anchor-needs-both-smaller" =>
        from_every_block(BothSmaller), from_every_block(NeitherLarger),
        upwards(BothSmaller), upwards(NeitherLarger),
        from_rainbows(BothSmaller), from_rainbows(NeitherLarger);
    "anchor-row-and-column-apart" => plain(AnchorApart), plain(AnchorApart).keeping_last();
    "anchor-is-last-block" => plain(AnchorLast);
    "anchor-is-leftmost" => plain(AnchorLeftmost);

    "no-rainbow-tie-break" => plain(NoRainbowRule);
    "fewest-rainbows-win" => plain(FewestRainbows);
    "rainbows-before-size" => plain(RainbowsFirst);
    "size-without-rainbows" => plain(SizeWithoutRainbows);
    "no-anchor-tie-break" =>
        plain(NoAnchorRule), by_colour(NoAnchorRule), by_colour(NoAnchorRule).keeping_last();
    "no-column-tie-break" =>
        plain(NoColumnRule), by_colour(NoColumnRule), by_colour(NoColumnRule).keeping_last();
    "no-row-tie-break" =>
        plain(NoRowRule), plain(NoRowRule).keeping_last(),
        by_colour(NoRowRule), by_colour(NoRowRule).keeping_last();
    "highest-anchor-wins" => plain(HighestAnchor);
    "tie-breaks-not-nested" =>
        plain(AnchorNotNested), by_colour(AnchorNotNested),
        plain(RainbowsNotNested), by_colour(RainbowsNotNested);
    "best-rainbows-not-updated" => plain(StaleRainbows);

    "rainbows-not-scored" => plain(RainbowsNotScored);
    "score-in-16-bits" => plain(SignedShort), plain(UnsignedShort);
    "black-blocks-fall" => plain(BlackFalls);
    "falls-through-black" => plain(ThroughBlack);
    "rainbows-do-not-fall" => plain(RainbowStays);
    "falls-one-row" => plain(FallsOneRow);
    "top-row-stays" => plain(TopRowStays);
    "no-fall-before-turn" => plain(NoFirstFall);
    "no-fall-after-turn" => plain(NoSecondFall);
    "turns-clockwise" => plain(Clockwise);
    "turn-is-a-flip" => plain(Transposes), plain(TransposesOtherWay);
    "emptied-cells-are-rainbows" => plain(EmptyIsRainbow);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    RainbowKept,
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
struct Program {
    flaw: Flaw,
    scan: Scan,
    /// Whether, of two groups that it takes for equal, the later one wins.
    keeps_last: bool,
    removal: Removal,
}

/// How the chosen group is removed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Removal {
    /// By the list of cells from its search.
    Listed,
    /// By a new search with no marks.
    Searched,
    /// The same, and that search gives the score too.
    Recounted,
}

/// Where searches start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scan {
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

fn styled(flaw: Flaw, scan: Scan) -> Program {
    Program {
        flaw,
        scan,
        keeps_last: false,
        removal: Removal::Listed,
    }
}

fn plain(flaw: Flaw) -> Program {
    styled(flaw, Scan::Downwards)
}

fn upwards(flaw: Flaw) -> Program {
    styled(flaw, Scan::Upwards)
}

fn by_colour(flaw: Flaw) -> Program {
    styled(flaw, Scan::ByColour)
}

fn from_rainbows(flaw: Flaw) -> Program {
    styled(flaw, Scan::FromRainbows)
}

fn from_every_block(flaw: Flaw) -> Program {
    styled(flaw, Scan::FromEveryBlock)
}

impl Program {
    fn removing(self, removal: Removal) -> Program {
        Program { removal, ..self }
    }

    fn keeping_last(self) -> Program {
        let keeps_last = true;
        Program { keeps_last, ..self }
    }
}

fn predict(input: &[Case], program: Program) -> Prediction {
    let score = program.play(input[0].grid.clone(), input[0].setting as u8);
    Prediction::Prints(match program.flaw {
        SignedShort => format!("{}\n", score as i16),
        UnsignedShort => format!("{}\n", score as u16),
        _ => format!("{score}\n"),
    })
}
