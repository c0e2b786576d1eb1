use gridfall_model::Cell;
use gridfall_model::puyo::{Colour, Field};

/// A set of cells, column after column, each from the floor up.
pub(super) type Cells = u128;

/// The bits of a column. Those above the top row stay empty, so no shift links two columns' ends.
const STRIDE: usize = 16;
const FLOOR: Cells = 0x0001_0001_0001_0001_0001_0001;

pub(super) fn bit(cell: Cell) -> Cells {
    1 << (cell.column * STRIDE + cell.row)
}

pub(super) fn each(mut cells: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(Cell {
            row: index % STRIDE,
            column: index / STRIDE,
        })
    })
}

/// The set moved by one cell: up, down, right and left.
fn shifts(cells: Cells) -> [Cells; 4] {
    [cells << 1, cells >> 1, cells << STRIDE, cells >> STRIDE]
}

pub(super) fn neighbours(cells: Cells) -> Cells {
    let [up, down, right, left] = shifts(cells);
    up | down | right | left
}

/// Those puyos of one colour that are in groups of four or more.
///
/// A group is that large exactly if it has a core: a puyo with three neighbours, or two adjacent
/// ones with two each. Every other puyo of such a group touches its core.
fn in_large_groups(puyos: Cells) -> Cells {
    let [below, above, left, right] = shifts(puyos).map(|shifted| shifted & puyos);
    let both_vertical = below & above;
    let both_horizontal = left & right;
    let vertical = below | above;
    let horizontal = left | right;
    let three = both_vertical & horizontal | both_horizontal & vertical;
    let two = both_vertical | both_horizontal | vertical & horizontal;
    let core = three | two & neighbours(two);
    core | neighbours(core) & puyos
}

/// A field, as the cells of each colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Packed([Cells; Colour::ALL.len()]);

impl Packed {
    pub(super) fn of(field: &Field) -> Packed {
        let mut colours = [0; Colour::ALL.len()];
        for row in 0..Field::HEIGHT {
            for column in 0..Field::WIDTH {
                if let Some(colour) = field.colour(Cell { row, column }) {
                    colours[colour as usize] |= bit(Cell { row, column });
                }
            }
        }
        Packed(colours)
    }

    pub(super) fn of_colour(&self, colour: Colour) -> Cells {
        self.0[colour as usize]
    }

    pub(super) fn puyos(&self) -> Cells {
        self.0.iter().fold(0, |all, cells| all | cells)
    }

    /// The puyos above a gap. Adding the floor carries through those that are not, and clears them.
    pub(super) fn loose(&self) -> Cells {
        let puyos = self.puyos();
        puyos & (puyos + FLOOR)
    }

    /// Removes every large group and lets the rest fall. Returns what it removed, if anything.
    pub(super) fn step(&mut self) -> Option<Cells> {
        let removed = Packed(self.0.map(in_large_groups)).puyos();
        if removed == 0 {
            return None;
        }
        self.0 = self.0.map(|cells| cells & !removed);
        while let loose @ 1.. = self.loose() {
            self.0 = self.0.map(|cells| cells & !loose | (cells & loose) >> 1);
        }
        Some(removed)
    }
}
