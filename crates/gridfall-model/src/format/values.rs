//! An input as plain data, which can be edited without knowing its puzzle.

use crate::grid::Grid;

/// The values of one game, or of one item of a list, each kind in the order of the format.
///
/// They may be edited freely, or be only some of a game's: [`fit`](super::fit()) makes a whole game
/// of them again. The sizes of grids are not kept apart from the grids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Values {
    /// The numbers that say how many there are of something.
    pub counts: Vec<Number>,
    /// The other numbers.
    pub numbers: Vec<Number>,
    /// The grids. The first is the game's board.
    pub grids: Vec<Grid>,
    /// The lists, each as its items.
    pub lists: Vec<Vec<Values>>,
}

/// A number, and the least and the most that were legal in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is what its name says")]
pub struct Number {
    pub value: i64,
    pub low: i64,
    pub high: i64,
}

impl Number {
    /// The legal value that is nearest to 0.
    pub fn simplest(&self) -> i64 {
        self.low.max(self.high.min(0))
    }
}

impl From<usize> for Number {
    fn from(value: usize) -> Number {
        Number {
            value: value as i64,
            low: 0,
            high: 0,
        }
    }
}

impl From<Grid> for Values {
    fn from(board: Grid) -> Values {
        Values {
            grids: vec![board],
            ..Values::default()
        }
    }
}

impl Values {
    /// The same with one more number.
    pub fn with_number(mut self, number: usize) -> Values {
        self.numbers.push(number.into());
        self
    }

    /// The same with one more count. A list that is given needs none.
    pub fn with_count(mut self, count: usize) -> Values {
        self.counts.push(count.into());
        self
    }

    /// The same with one more list, whose items are a few numbers each.
    pub fn with_list<const N: usize>(
        mut self,
        items: impl IntoIterator<Item = [usize; N]>,
    ) -> Values {
        let item = |numbers: [usize; N]| Values {
            numbers: numbers.map(Number::from).into(),
            ..Values::default()
        };
        self.lists.push(items.into_iter().map(item).collect());
        self
    }

    /// The same with another board.
    pub fn with_board(&self, board: Grid) -> Values {
        let mut values = self.clone();
        values.grids.splice(..self.grids.len().min(1), [board]);
        values
    }

    /// The first grid, or an empty one if there is none.
    pub fn board(&self) -> &Grid {
        static NONE: Grid = Grid {
            width: 0,
            height: 0,
            cells: Vec::new(),
        };
        self.grids.first().unwrap_or(&NONE)
    }

    /// The first count, such as that of the throws, or 0 if there is none.
    pub fn moves(&self) -> usize {
        self.counts.first().map_or(0, |count| count.value as usize)
    }

    /// Visits these values, and then the items of their lists at every depth.
    pub fn visit(&self, visitor: &mut impl FnMut(&Values)) {
        visitor(self);
        for item in self.lists.iter().flatten() {
            item.visit(visitor);
        }
    }

    /// Every count and every other number, in the order of [`Values::visit`].
    pub fn counts_and_numbers(&mut self) -> (Vec<&mut Number>, Vec<&mut Number>) {
        let mut counts = Vec::new();
        let mut numbers = Vec::new();
        self.gather(&mut counts, &mut numbers);
        (counts, numbers)
    }

    fn gather<'a>(
        &'a mut self,
        counts: &mut Vec<&'a mut Number>,
        numbers: &mut Vec<&'a mut Number>,
    ) {
        counts.extend(&mut self.counts);
        numbers.extend(&mut self.numbers);
        for item in self.lists.iter_mut().flatten() {
            item.gather(counts, numbers);
        }
    }
}
