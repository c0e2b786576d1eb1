//! The judge's limits, and its one promise.

use gridfall_harness::legality::{Excerpt, Faults, Place};
use gridfall_harness::{InputText, Judge, Message, message};
use gridfall_model::Cell;
use gridfall_model::shark::{Block, Game};

use super::{COLOURS, MESSAGES};

/// No block has a colour above M.
pub(super) const COLOUR_ABOVE_M: &str = "colour-above-m";

pub(super) fn check(text: InputText, game: &Game, judge: &Judge) -> Faults {
    let (mut faults, side) = (Faults::new(text, game), game.board().side());
    faults.limit_height(Place::Input, side, &judge.sizes);
    let (colours, amount) = ((game.colours(), &(1..=COLOURS)), |count| {
        message!("colours", count)
    });
    faults.limit("colour-count", Place::Input, colours, amount);
    if let Some((first, message)) = colour_above_m(game) {
        let excerpt = || Some(draw(game, first));
        faults.add(COLOUR_ABOVE_M, Place::Input, || message, excerpt);
    }
    faults
}

/// The first block whose colour is above M, if there is one, and a clause that says so.
pub(super) fn colour_above_m(game: &Game) -> Option<(Cell, Message)> {
    let strays = || game.board().blocks().filter(|&cell| is_above_m(game, cell));
    let first = strays().min_by_key(|cell| (usize::MAX - cell.row, cell.column))?;
    let (row, column) = (game.board().side() - first.row, first.column + 1);
    let (count, most) = (strays().count(), game.colours());
    Some((first, message!("fault-colour", count, most, row, column)))
}

fn is_above_m(game: &Game, cell: Cell) -> bool {
    matches!(game.board().block(cell), Some(Block::Colour(it)) if usize::from(it) > game.colours())
}

fn draw(game: &Game, focus: Cell) -> Excerpt {
    let (board, key) = (game.board(), [('[', message!("key-colour"))]);
    let mut excerpt = Excerpt::around(focus, (board.side(), board.side()), key, |cell| {
        let block = board.block(cell).unwrap_or(Block::Black);
        if is_above_m(game, cell) {
            format!("[{block:>2}]")
        } else {
            format!(" {block:>2} ")
        }
    });
    // This puzzle counts its rows from the top.
    for (number, _) in &mut excerpt.rows {
        *number = board.side() + 1 - *number;
    }
    excerpt
}
