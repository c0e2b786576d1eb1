//! Wrong 2048 solvers: one plain program, with one flaw at a time. Programs differ in which
//! direction has a flaw and in the order in which they try the four, so most have variants.

mod flaw;
mod search;
mod slide;

use gridfall_harness::Mistake;
use gridfall_model::tiles::Direction::{self, Down, Left, Right, Up};
use gridfall_model::tiles::Game;

use crate::mistakes::catalogue;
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

const FLAWS: &[(&str, Flaw)] = &[
    ("joins-twice", SumJoinsNext),
    ("joins-twice", SumsCascade),
    ("joins-twice", SumJoinsLast),
    ("pairs-from-wrong-end", FromWrongEnd),
    ("no-join-across-gap", GapKeepsApart),
    ("gap-after-join", GapStays),
    ("one-join-a-line", OneJoin),
    ("joins-past-a-tile", JoinsPastTile),
    ("direction-left-out", Still),
    ("jammed-board", ScoresAfterChange),
    ("jammed-board", ScoresFullLines),
    ("only-joined-tiles", ScoresJoins),
    ("shared-board", SharesBoard),
    ("shared-board", NeverCopied),
    ("move-changes-parent", ChangesParent),
    ("not-turned-back", IdleMoveKeepsTurn),
    ("not-turned-back", IdleMoveStaysTurned),
    ("prunes-when-behind", PrunesBehind),
    ("prunes-when-behind", PrunesUnlessAhead),
    ("one-move-too-few", OneMoveTooFew),
    ("one-move-too-many", OneMoveTooMany),
    ("only-five-moves", FiveMoves),
    ("no-repeated-move", NoRepeat),
    ("every-move-joins", NeedsJoin),
    ("stops-at-2048", StopsAt2048),
];

pub(super) fn mistakes() -> Vec<Mistake<Game>> {
    catalogue(FLAWS, variants, search::predict)
}

/// The usual programs in which a flaw gives other answers.
fn variants(flaw: Flaw) -> Vec<Program> {
    let plain = Program {
        flaw,
        directions: &Direction::ALL,
        order: LEVEL_FIRST,
        turns_board: false,
    };
    let only = |directions| Program {
        directions,
        ..plain
    };
    let trying = |order| Program { order, ..plain };
    let turning = |order| Program {
        order,
        turns_board: true,
        ..plain
    };
    let each_alone = EACH_ALONE.map(only);
    let usual = USUAL.map(trying);
    match flaw {
        SumJoinsNext => [&[plain][..], &each_alone].concat(),
        FromWrongEnd => [&[plain, only(&[Right, Down])][..], &each_alone].concat(),
        Still => each_alone.into(),
        SharesBoard => {
            let turned = [ANTICLOCKWISE_FROM_LEFT, ANTICLOCKWISE].map(turning);
            [&turned[..], &usual, &[trying(RIGHT_FIRST)]].concat()
        }
        NeverCopied => usual.into(),
        ChangesParent => {
            let mut programs = Vec::new();
            for order in [LEVEL_FIRST, UPRIGHT_FIRST] {
                // The last move that is tried has no other to spoil.
                let spoilers = each_alone
                    .iter()
                    .filter(|alone| alone.directions != [order[3]]);
                programs.extend(spoilers.map(|&alone| Program { order, ..alone }));
            }
            programs
        }
        IdleMoveKeepsTurn => [
            CLOCKWISE,
            ANTICLOCKWISE,
            CLOCKWISE_FROM_LEFT,
            ANTICLOCKWISE_FROM_LEFT,
        ]
        .map(turning)
        .into(),
        IdleMoveStaysTurned => [CLOCKWISE_FROM_LEFT, ANTICLOCKWISE_FROM_LEFT]
            .map(trying)
            .into(),
        PrunesBehind | PrunesUnlessAhead => {
            [&[turning(ANTICLOCKWISE_FROM_LEFT)][..], &usual].concat()
        }
        _ => vec![plain],
    }
}
