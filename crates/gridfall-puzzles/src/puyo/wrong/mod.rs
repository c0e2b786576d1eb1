//! Wrong puyo solvers: one plain program, with one flaw switched on at a time.
//!
//! What a flaw does often depends on the order in which a program scans and searches, so a kind of
//! mistake is listed once for each usual style in which it gives other answers.

mod play;

use gridfall_harness::{Case, Prediction, mistakes};

use Flaw::*;

mistakes! { predict;
    "counts-groups" => plain(CountsGroups);
    "one-group-a-step" => plain(OneGroup), upwards(OneGroup), by_columns(OneGroup);
    "one-group-a-colour" => plain(OneGroupAColour), upwards(OneGroupAColour);
    "falls-between-groups" =>
        plain(FallsAtOnce), plain(FallsAtOnce).forgetful(),
        upwards(FallsAtOnce), upwards(FallsAtOnce).forgetful(),
        by_columns(FallsAtOnce), by_columns(FallsAtOnce).forgetful(),
        plain(FallsAndCounts), plain(FallsAndCounts).forgetful(),
        upwards(FallsAndCounts), upwards(FallsAndCounts).forgetful();
    "counts-last-look" => plain(CountsLastLook);
    "chain-cut-short" =>
        plain(MostSteps(1)), plain(MostSteps(10)), plain(MostSteps(12)), plain(MostSteps(15)),
        plain(MostSteps(16)), plain(MostSteps(17));

    "measures-path" =>
        plain(MeasuresPath), plain(MeasuresPath).forgetful(), upwards(MeasuresPath),
        plain(MeasuresPath).deep(), plain(MeasuresPath).deep().forgetful(),
        upwards(MeasuresPath).deep();
    "no-upward-search" =>
        plain(InStyle).looking("DLR"), plain(InStyle).looking("DLR").forgetful(),
        upwards(InStyle).looking("DLR"), upwards(InStyle).looking("DLR").forgetful();
    "no-downward-search" =>
        plain(InStyle).looking("ULR"), plain(InStyle).looking("ULR").forgetful(),
        upwards(InStyle).looking("ULR"), upwards(InStyle).looking("ULR").forgetful();
    "no-leftward-search" =>
        plain(InStyle).looking("UDR"), plain(InStyle).looking("UDR").forgetful(),
        upwards(InStyle).looking("UDR"), upwards(InStyle).looking("UDR").forgetful();
    "no-rightward-search" =>
        plain(InStyle).looking("UDL"), plain(InStyle).looking("UDL").forgetful(),
        upwards(InStyle).looking("UDL"), upwards(InStyle).looking("UDL").forgetful();
    "searches-forwards-only" =>
        plain(InStyle).looking("DR"), plain(InStyle).looking("DR").forgetful(),
        upwards(InStyle).looking("UR"), upwards(InStyle).looking("UR").forgetful();
    "joins-diagonals" => plain(Diagonals);
    "search-wraps-round" => plain(WrapsRows), plain(WrapsBelowZero);
    "edge-not-searched" =>
        plain(NeverEntersTop), plain(NeverEntersLeft), plain(NeverEntersEither);
    "marks-not-cleared" => plain(MarksKept);
    "small-groups-add-up" => plain(CountKept), upwards(CountKept);
    "small-groups-removed" => plain(ListKept), upwards(ListKept);
    "three-pop" => plain(Fewest(3));
    "four-stay" => plain(Fewest(5));
    "exactly-four" => plain(ExactlyFour);
    "removes-only-four" =>
        plain(RemovesFour), plain(RemovesFour).deep(),
        plain(RemovesFour).looking("DURL"), plain(RemovesFour).looking("DURL").deep(),
        plain(RemovesFour).looking("RDLU"), plain(RemovesFour).looking("RDLU").deep(),
        plain(RemovesFour).looking("RLDU"), plain(RemovesFour).looking("RLDU").deep(),
        plain(RemovesFour).looking("LRUD"), plain(RemovesFour).looking("LRUD").deep(),
        upwards(RemovesFour), upwards(RemovesFour).deep(),
        plain(RemovesFour).forgetful(), plain(RemovesFour).deep().forgetful(),
        plain(RemovesFour).looking("RDLU").forgetful(),
        plain(RemovesFour).looking("RDLU").deep().forgetful(),
        upwards(RemovesFour).forgetful(), upwards(RemovesFour).deep().forgetful(),
        upwards(RemovesFour).looking("RDLU").forgetful(),
        upwards(RemovesFour).looking("RDLU").deep().forgetful(),
        plain(StopsAtFour), plain(StopsAtFour).deep(),
        plain(StopsAtFour).looking("RDLU"), plain(StopsAtFour).looking("RDLU").deep();
    "colour-left-out" => plain(Ignores(4)), plain(Ignores(5));

    "top-row-stays" => plain(TopRowStays), plain(TopRowLost);
    "top-row-copied" => plain(TopRowCopied);
    "falls-one-row" => plain(FallsOneRow);
    "only-lowest-falls" => plain(OnlyLowestFalls);
    "closes-one-gap" => plain(ClosesOneGap);
    "fall-reverses-column" => plain(FallReverses);
    "last-column-stays" => plain(LastColumnStays);
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flaw {
    /// None but what the style has, such as a direction too few.
    InStyle,
    CountsGroups,
    OneGroup,
    OneGroupAColour,
    FallsAtOnce,
    FallsAndCounts,
    CountsLastLook,
    MostSteps(usize),
    MeasuresPath,
    Diagonals,
    WrapsRows,
    WrapsBelowZero,
    NeverEntersTop,
    NeverEntersLeft,
    NeverEntersEither,
    MarksKept,
    CountKept,
    ListKept,
    Fewest(usize),
    ExactlyFour,
    RemovesFour,
    StopsAtFour,
    Ignores(u8),
    TopRowStays,
    TopRowCopied,
    TopRowLost,
    FallsOneRow,
    OnlyLowestFalls,
    ClosesOneGap,
    FallReverses,
    LastColumnStays,
}

/// A flaw, and the style of the program that has it.
#[derive(Clone, Copy)]
struct Program {
    flaw: Flaw,
    scan: Scan,
    /// The initials of the directions in which it searches, in their order.
    directions: &'static str,
    /// Whether it searches by recursion, and not with a queue.
    is_deep: bool,
    /// Whether each search starts with no cell marked.
    is_forgetful: bool,
}

#[derive(Clone, Copy)]
enum Scan {
    Downwards,
    Upwards,
    ByColumns,
}

fn plain(flaw: Flaw) -> Program {
    Program {
        flaw,
        scan: Scan::Downwards,
        directions: "UDLR",
        is_deep: false,
        is_forgetful: false,
    }
}

fn upwards(flaw: Flaw) -> Program {
    let scan = Scan::Upwards;
    Program {
        scan,
        ..plain(flaw)
    }
}

fn by_columns(flaw: Flaw) -> Program {
    let scan = Scan::ByColumns;
    Program {
        scan,
        ..plain(flaw)
    }
}

impl Program {
    fn looking(self, directions: &'static str) -> Program {
        Program { directions, ..self }
    }

    fn deep(self) -> Program {
        let is_deep = true;
        Program { is_deep, ..self }
    }

    fn forgetful(mut self) -> Program {
        self.is_forgetful = true;
        self
    }
}

fn predict(input: &[Case], program: Program) -> Prediction {
    match program.play(input[0].grid.clone()) {
        Some(steps) => Prediction::Prints(format!("{steps}\n")),
        None => Prediction::Exhausts,
    }
}
