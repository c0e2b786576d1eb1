//! Wrong puyo solvers: one plain program, with one flaw switched on at a time.
//!
//! What a flaw does often depends on the order in which a program scans and searches, so a kind of
//! mistake is listed once for each usual style in which it gives other answers.

mod flaw;
mod play;

use gridfall_harness::Mistake;
use gridfall_model::puyo::Game;

use flaw::Flaw::{self, *};
use flaw::{Scan, Style};
use play::Program;

const PLAIN: Style = Style {
    scan: Scan::Downwards,
    directions: "UDLR",
    is_deep: false,
    is_forgetful: false,
};

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let plain = vec![PLAIN];
    let by_rows = varied(&plain, |style| style.scan = Scan::Upwards);
    let mut any_scan = by_rows.clone();
    any_scan.push(Style {
        scan: Scan::ByColumns,
        ..PLAIN
    });
    let any_marks = varied(&by_rows, |style| style.is_forgetful = true);
    let any_search = varied(&any_marks, |style| style.is_deep = true);
    let mut any_order = Vec::new();
    for directions in ["UDLR", "DURL", "RDLU", "RLDU", "LRUD"] {
        any_order.extend(any_search.iter().map(|&style| Style {
            directions,
            ..style
        }));
    }

    let kinds: [(&str, &[Flaw], &[Style]); _] = [
        ("counts-groups", &[CountsGroups], &plain),
        ("one-group-a-step", &[OneGroup], &any_scan),
        ("one-group-a-colour", &[OneGroupAColour], &by_rows),
        (
            "falls-between-groups",
            &[FallsAtOnce],
            &varied(&any_scan, |style| style.is_forgetful = true),
        ),
        ("falls-between-groups", &[FallsAndCounts], &any_marks),
        ("counts-last-look", &[CountsLastLook], &plain),
        (
            "chain-cut-short",
            &[1, 10, 12, 15, 16, 17].map(MostSteps),
            &plain,
        ),
        ("measures-path", &[MeasuresPath], &any_search),
        ("no-upward-search", &[Skips("U")], &any_marks),
        ("no-downward-search", &[Skips("D")], &any_marks),
        ("no-leftward-search", &[Skips("L")], &any_marks),
        ("no-rightward-search", &[Skips("R")], &any_marks),
        ("searches-forwards-only", &[SearchesForwards], &any_marks),
        ("joins-diagonals", &[Diagonals], &plain),
        ("search-wraps-round", &[WrapsRows, WrapsBelowZero], &plain),
        (
            "edge-not-searched",
            &[NeverEntersTop, NeverEntersLeft, NeverEntersEither],
            &plain,
        ),
        ("marks-not-cleared", &[MarksKept], &plain),
        ("small-groups-add-up", &[CountKept], &by_rows),
        ("small-groups-removed", &[ListKept], &by_rows),
        ("three-pop", &[Fewest(3)], &plain),
        ("four-stay", &[Fewest(5)], &plain),
        ("exactly-four", &[ExactlyFour], &plain),
        ("removes-only-four", &[RemovesFour], &any_order),
        ("removes-only-four", &[StopsAtFour], &any_order),
        ("colour-left-out", &[Ignores(4), Ignores(5)], &plain),
        ("top-row-stays", &[TopRowStays, TopRowLost], &plain),
        ("top-row-copied", &[TopRowCopied], &plain),
        ("falls-one-row", &[FallsOneRow], &plain),
        ("only-lowest-falls", &[OnlyLowestFalls], &plain),
        ("closes-one-gap", &[ClosesOneGap], &plain),
        ("fall-reverses-column", &[FallReverses], &plain),
        ("last-column-stays", &[LastColumnStays], &plain),
    ];
    let mut mistakes = Vec::new();
    for (name, flaws, styles) in kinds {
        for &flaw in flaws {
            for &style in styles {
                mistakes.push(Mistake::predicting(name, move |game| {
                    Program { flaw, style }.predict(game)
                }));
            }
        }
    }
    mistakes
}

/// Each style as it is, and with a change.
fn varied(styles: &[Style], change: fn(&mut Style)) -> Vec<Style> {
    let mut changed = styles.to_vec();
    changed.iter_mut().for_each(change);
    [styles, &changed].concat()
}
