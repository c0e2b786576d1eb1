use gridfall_model::puyo::{Colour, Fall, Field, Group, Turn};

use super::packed::{Cells, Packed, bit, each, neighbours};

/// A field in play: take one step at a time, and read what happened.
///
/// ```
/// use gridfall_solver::puyo::{Colour, Field, Play};
///
/// let mut play = Play::new(&Field::from_rows(&[
///     "G.....",
///     "RRRR..",
/// ])?);
/// let turn = play.step().expect("the reds are a group");
///
/// assert_eq!(turn.groups[0].colour, Colour::Red);
/// assert_eq!(play.field(), Field::from_rows(&["G....."])?);
/// assert_eq!(play.step(), None);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    packed: Packed,
}

impl Play {
    /// Starts from `field`. Puyos above gaps stay where they are until the first removal.
    pub fn new(field: &Field) -> Play {
        let packed = Packed::of(field);
        Play { packed }
    }

    /// Takes a step. There is none, and nothing changes, if no group has four puyos.
    pub fn step(&mut self) -> Option<Turn> {
        let before = self.packed;
        let removed = self.packed.step()?;
        let groups = Colour::ALL.into_iter().flat_map(|colour| {
            let parts = connected_parts(before.of_colour(colour) & removed);
            parts.map(move |part| Group::new(colour, each(part).collect()))
        });
        // Puyos keep their order, so the nth that was kept is the nth that is left.
        let landings = each(before.puyos() & !removed).zip(each(self.packed.puyos()));
        let falls = landings.filter_map(|(cell, landed)| {
            let distance = cell.row - landed.row;
            (distance > 0).then_some(Fall { cell, distance })
        });
        Some(Turn::new(groups.collect(), falls.collect()))
    }

    /// The field as it is now.
    pub fn field(&self) -> Field {
        Field::from_fn(|cell| {
            let is_there = |&colour: &Colour| self.packed.of_colour(colour) & bit(cell) != 0;
            Colour::ALL.into_iter().find(is_there)
        })
    }
}

fn connected_parts(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let mut part = 0;
        let mut rim = bit(each(cells).next()?);
        while rim != 0 {
            part |= rim;
            cells &= !rim;
            rim = neighbours(rim) & cells;
        }
        Some(part)
    })
}
