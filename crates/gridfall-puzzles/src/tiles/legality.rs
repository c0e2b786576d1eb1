//! The judges' limits.

use gridfall_harness::legality::{Faults, Place};
use gridfall_harness::{InputText, Judge, message};
use gridfall_model::tiles::Game;

use super::{HIGHEST, MESSAGES, value};

/// No tile is above 1024.
pub(super) const TILE_VALUE: &str = "tile-value";
/// There is at least one.
pub(super) const NO_TILE: &str = "no-tile";

pub(super) fn check(text: InputText, game: &Game, judge: &Judge) -> Faults {
    let (mut faults, board, most) = (Faults::new(text, game), game.board(), value(HIGHEST));
    faults.limit_height(Place::Input, board.side(), &judge.sizes);
    for cell in board.tiles().filter(|&cell| board.value(cell) > most) {
        let (row, column) = (board.side() - cell.row, cell.column + 1);
        let message = || {
            message!(
                "fault-tile-value",
                row,
                column,
                value = board.value(cell),
                most
            )
        };
        faults.add(TILE_VALUE, Place::Input, message, || None);
    }
    if board.count() == 0 {
        faults.add(NO_TILE, Place::Input, || message!("fault-no-tile"), || None);
    }
    faults
}
