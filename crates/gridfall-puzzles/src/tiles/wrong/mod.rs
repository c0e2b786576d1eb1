//! Wrong 2048 solvers: one plain program, with one flaw at a time. Programs differ in which
//! direction has a flaw and in the order in which they try the four, so most have variants.

mod flaw;
mod search;
mod slide;

use gridfall_harness::Mistake;
use gridfall_model::tiles::Direction::{self, Down, Left, Right, Up};
use gridfall_model::tiles::Game;

use flaw::Flaw::{self, *};
use flaw::{Order, Program};

const LEVEL_FIRST: Order = [Left, Right, Up, Down];
const UPRIGHT_FIRST: Order = [Up, Down, Left, Right];
const CLOCKWISE: Order = [Up, Right, Down, Left];
const ANTICLOCKWISE: Order = [Up, Left, Down, Right];
const CLOCKWISE_FROM_LEFT: Order = [Left, Up, Right, Down];
const ANTICLOCKWISE_FROM_LEFT: Order = [Left, Down, Right, Up];
const RIGHT_FIRST: Order = [Right, Left, Down, Up];
const USUAL: [Order; 3] = [LEVEL_FIRST, UPRIGHT_FIRST, CLOCKWISE];

const EACH_ALONE: [&[Direction]; 4] = [&[Left], &[Right], &[Up], &[Down]];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    let kinds: [(&str, &[Program]); _] = [
        (
            "joins-twice",
            &[SumJoinsNext, SumsCascade, SumJoinsLast].map(plain),
        ),
        ("joins-twice", &EACH_ALONE.map(only(plain(SumJoinsNext)))),
        (
            "pairs-from-wrong-end",
            &[&LEVEL_FIRST[..], &[Right, Down]].map(only(plain(FromWrongEnd))),
        ),
        (
            "pairs-from-wrong-end",
            &EACH_ALONE.map(only(plain(FromWrongEnd))),
        ),
        ("no-join-across-gap", &[plain(GapKeepsApart)]),
        ("gap-after-join", &[plain(GapStays)]),
        ("one-join-a-line", &[plain(OneJoin)]),
        ("joins-past-a-tile", &[plain(JoinsPastTile)]),
        ("direction-left-out", &EACH_ALONE.map(only(plain(Still)))),
        (
            "jammed-board",
            &[ScoresAfterChange, ScoresFullLines].map(plain),
        ),
        ("only-joined-tiles", &[plain(ScoresJoins)]),
        (
            "shared-board",
            &[ANTICLOCKWISE_FROM_LEFT, ANTICLOCKWISE].map(turning(ChangesParent)),
        ),
        ("shared-board", &USUAL.map(trying(NeverCopied))),
        (
            "shared-board",
            &[LEVEL_FIRST, UPRIGHT_FIRST, CLOCKWISE, RIGHT_FIRST].map(trying(ChangesParent)),
        ),
        // The last move that is tried has no other to spoil.
        (
            "move-changes-parent",
            &[&[Left][..], &[Right], &[Up]].map(only(plain(ChangesParent))),
        ),
        (
            "move-changes-parent",
            &[&[Up][..], &[Down], &[Left]].map(only(trying(ChangesParent)(UPRIGHT_FIRST))),
        ),
        (
            "not-turned-back",
            &[
                CLOCKWISE,
                ANTICLOCKWISE,
                CLOCKWISE_FROM_LEFT,
                ANTICLOCKWISE_FROM_LEFT,
            ]
            .map(turning(IdleMoveKeepsTurn)),
        ),
        (
            "not-turned-back",
            &[CLOCKWISE_FROM_LEFT, ANTICLOCKWISE_FROM_LEFT].map(trying(IdleMoveStaysTurned)),
        ),
        (
            "prunes-when-behind",
            &[PrunesBehind, PrunesUnlessAhead].map(|flaw| turning(flaw)(ANTICLOCKWISE_FROM_LEFT)),
        ),
        ("prunes-when-behind", &USUAL.map(trying(PrunesBehind))),
        ("prunes-when-behind", &USUAL.map(trying(PrunesUnlessAhead))),
        ("one-move-too-few", &[plain(OneMoveTooFew)]),
        ("one-move-too-many", &[plain(OneMoveTooMany)]),
        ("only-five-moves", &[plain(FiveMoves)]),
        ("no-repeated-move", &[plain(NoRepeat)]),
        ("every-move-joins", &[plain(NeedsJoin)]),
        ("stops-at-2048", &[plain(StopsAt2048)]),
    ];
    let mut mistakes = Vec::new();
    for (name, programs) in kinds {
        for &program in programs {
            mistakes.push(Mistake::predicting(name, move |game| {
                search::predict(game, program)
            }));
        }
    }
    mistakes
}

/// The program that has a flaw in every move, and tries them in the most usual order.
fn plain(flaw: Flaw) -> Program {
    Program {
        flaw,
        directions: &Direction::ALL,
        order: LEVEL_FIRST,
        turns_board: false,
    }
}

/// Makes variants that have the flaw only in some moves.
fn only(program: Program) -> impl Fn(&'static [Direction]) -> Program {
    move |directions| Program {
        directions,
        ..program
    }
}

/// Makes variants that try the moves in some order.
fn trying(flaw: Flaw) -> impl Fn(Order) -> Program {
    move |order| Program {
        order,
        ..plain(flaw)
    }
}

/// Makes variants that turn the board in some order.
fn turning(flaw: Flaw) -> impl Fn(Order) -> Program {
    move |order| Program {
        order,
        turns_board: true,
        ..plain(flaw)
    }
}
