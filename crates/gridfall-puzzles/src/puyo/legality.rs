//! The judge's one promise. The reader has already refused any other size.

use gridfall_harness::legality::{Excerpt, Faults, Place};
use gridfall_harness::{InputText, message};
use gridfall_model::Cell;
use gridfall_model::puyo::{Field, Game};

use super::{MESSAGES, rule, to_grid};

/// No puyo starts above a gap.
pub(super) const FLOATING_PUYO: &str = "floating-puyo";

pub(super) fn check(text: InputText, game: &Game) -> Faults {
    let (mut faults, field) = (Faults::new(text, game), game.field());
    let grid = to_grid(field);
    let floating = Vec::from_iter(rule::floating(&grid).map(|(column, row)| Cell { row, column }));
    if let Some(first) = floating.first() {
        let (count, column, height) = (floating.len(), first.column + 1, first.row + 1);
        let message = || message!("fault-floating", count, column, height);
        let excerpt = || Some(draw(field, &floating));
        faults.add(FLOATING_PUYO, Place::Input, message, excerpt);
    }
    faults
}

fn draw(field: &Field, floating: &[Cell]) -> Excerpt {
    let (size, key) = ((Field::WIDTH, Field::HEIGHT), message!("key-floating"));
    Excerpt::around(floating[0], size, [('[', key)], |cell| {
        match field.colour(cell) {
            None => " . ".to_owned(),
            Some(colour) if floating.contains(&cell) => format!("[{}]", colour.letter()),
            Some(colour) => format!(" {} ", colour.letter()),
        }
    })
}
