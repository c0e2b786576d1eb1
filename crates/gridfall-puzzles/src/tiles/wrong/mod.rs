//! Wrong 2048 solvers: one plain program, with one flaw at a time. Programs differ in which
//! direction has a flaw and in the order in which they try the four, so most have variants.

mod search;
mod slide;

use gridfall_harness::{Case, Prediction, mistakes};
use gridfall_model::tiles::Direction::{self, Down, Left, Right, Up};

use super::value;
use search::{Search, SearchFlaw};
use slide::SlideFlaw;

type Order = [Direction; 4];

const LEVEL_FIRST: Order = [Left, Right, Up, Down];
const UPRIGHT_FIRST: Order = [Up, Down, Left, Right];
const CLOCKWISE: Order = [Up, Right, Down, Left];
const ANTICLOCKWISE: Order = [Up, Left, Down, Right];
const CLOCKWISE_FROM_LEFT: Order = [Left, Up, Right, Down];
const ANTICLOCKWISE_FROM_LEFT: Order = [Left, Down, Right, Up];
const RIGHT_FIRST: Order = [Right, Left, Down, Up];

#[derive(Clone, Copy, Debug)]
enum Flaw {
    /// In the moves in these directions.
    Slide(SlideFlaw, &'static [Direction]),
    /// In a search that tries the directions in this order.
    Search(SearchFlaw, Order),
    /// In a search that writes one move and turns the board, so each board starts with the last.
    Turning(SearchFlaw, Order),
}

const fn always(flaw: SlideFlaw) -> Flaw {
    Flaw::Slide(flaw, &Direction::ALL)
}

const fn any_order(flaw: SearchFlaw) -> Flaw {
    Flaw::Search(flaw, LEVEL_FIRST)
}

mistakes! { predict;
    "joins-twice" =>
        always(SlideFlaw::SumJoinsNext),
        always(SlideFlaw::SumsCascade),
        always(SlideFlaw::SumJoinsLast),
        Flaw::Slide(SlideFlaw::SumJoinsNext, &[Left]),
        Flaw::Slide(SlideFlaw::SumJoinsNext, &[Right]),
        Flaw::Slide(SlideFlaw::SumJoinsNext, &[Up]),
        Flaw::Slide(SlideFlaw::SumJoinsNext, &[Down]);
    "pairs-from-wrong-end" =>
        always(SlideFlaw::FromWrongEnd),
        Flaw::Slide(SlideFlaw::FromWrongEnd, &[Right, Down]),
        Flaw::Slide(SlideFlaw::FromWrongEnd, &[Left]),
        Flaw::Slide(SlideFlaw::FromWrongEnd, &[Right]),
        Flaw::Slide(SlideFlaw::FromWrongEnd, &[Up]),
        Flaw::Slide(SlideFlaw::FromWrongEnd, &[Down]);
    "no-join-across-gap" => always(SlideFlaw::GapKeepsApart);
    "gap-after-join" => always(SlideFlaw::GapStays);
    "one-join-a-line" => always(SlideFlaw::OneJoin);
    "joins-past-a-tile" => always(SlideFlaw::JoinsPastTile);
    "direction-left-out" =>
        Flaw::Slide(SlideFlaw::Still, &[Left]),
        Flaw::Slide(SlideFlaw::Still, &[Right]),
        Flaw::Slide(SlideFlaw::Still, &[Up]),
        Flaw::Slide(SlideFlaw::Still, &[Down]);
    "jammed-board" =>
        any_order(SearchFlaw::ScoresAfterChange),
        any_order(SearchFlaw::ScoresFullLines);
    "only-joined-tiles" => any_order(SearchFlaw::ScoresJoins);
    "shared-board" =>
        Flaw::Turning(SearchFlaw::ChangesParent(&Direction::ALL), ANTICLOCKWISE_FROM_LEFT),
        Flaw::Turning(SearchFlaw::ChangesParent(&Direction::ALL), ANTICLOCKWISE),
        Flaw::Search(SearchFlaw::NeverCopied, LEVEL_FIRST),
        Flaw::Search(SearchFlaw::NeverCopied, UPRIGHT_FIRST),
        Flaw::Search(SearchFlaw::NeverCopied, CLOCKWISE),
        Flaw::Search(SearchFlaw::ChangesParent(&Direction::ALL), LEVEL_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&Direction::ALL), UPRIGHT_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&Direction::ALL), CLOCKWISE),
        Flaw::Search(SearchFlaw::ChangesParent(&Direction::ALL), RIGHT_FIRST);
    "move-changes-parent" =>
        Flaw::Search(SearchFlaw::ChangesParent(&[Left]), LEVEL_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&[Right]), LEVEL_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&[Up]), LEVEL_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&[Up]), UPRIGHT_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&[Down]), UPRIGHT_FIRST),
        Flaw::Search(SearchFlaw::ChangesParent(&[Left]), UPRIGHT_FIRST);
    "not-turned-back" =>
        Flaw::Turning(SearchFlaw::IdleMoveKeepsTurn, CLOCKWISE),
        Flaw::Turning(SearchFlaw::IdleMoveKeepsTurn, ANTICLOCKWISE),
        Flaw::Turning(SearchFlaw::IdleMoveKeepsTurn, CLOCKWISE_FROM_LEFT),
        Flaw::Turning(SearchFlaw::IdleMoveKeepsTurn, ANTICLOCKWISE_FROM_LEFT),
        Flaw::Search(SearchFlaw::IdleMoveStaysTurned, CLOCKWISE_FROM_LEFT),
        Flaw::Search(SearchFlaw::IdleMoveStaysTurned, ANTICLOCKWISE_FROM_LEFT);
    "prunes-when-behind" =>
        Flaw::Turning(SearchFlaw::PrunesBehind { on_tie: false }, ANTICLOCKWISE_FROM_LEFT),
        Flaw::Turning(SearchFlaw::PrunesBehind { on_tie: true }, ANTICLOCKWISE_FROM_LEFT),
        Flaw::Search(SearchFlaw::PrunesBehind { on_tie: false }, LEVEL_FIRST),
        Flaw::Search(SearchFlaw::PrunesBehind { on_tie: false }, UPRIGHT_FIRST),
        Flaw::Search(SearchFlaw::PrunesBehind { on_tie: false }, CLOCKWISE),
        Flaw::Search(SearchFlaw::PrunesBehind { on_tie: true }, LEVEL_FIRST),
        Flaw::Search(SearchFlaw::PrunesBehind { on_tie: true }, UPRIGHT_FIRST),
        Flaw::Search(SearchFlaw::PrunesBehind { on_tie: true }, CLOCKWISE);
    "one-move-too-few" => any_order(SearchFlaw::Moves(|moves| moves - 1));
    "one-move-too-many" => any_order(SearchFlaw::Moves(|moves| moves + 1));
    "only-five-moves" => any_order(SearchFlaw::Moves(|_| 5));
    "no-repeated-move" => any_order(SearchFlaw::NoRepeat);
    "every-move-joins" => any_order(SearchFlaw::NeedsJoin);
    "stops-at-2048" => any_order(SearchFlaw::StopsAt2048);
}

fn predict(input: &[Case], flaw: Flaw) -> Prediction {
    let best = Search::new(flaw).run(&input[0]);
    best.map_or(Prediction::Unsure, |best| {
        Prediction::Prints(format!("{}\n", value(best)))
    })
}
