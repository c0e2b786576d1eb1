use gridfall_model::Cell;

use super::{Layout, Strip};

/// A wall as the bit planes of a [`Strip`], each for the whole wall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::bricks) struct Planes<L> {
    pub(in crate::bricks) bricks: L,
    pub(in crate::bricks) bombs: L,
    pub(super) extra_reach: [L; 3],
}

impl<L: Layout> Planes<L> {
    pub(super) const EMPTY: Planes<L> = Planes {
        bricks: L::EMPTY,
        bombs: L::EMPTY,
        extra_reach: [L::EMPTY; 3],
    };

    #[inline(always)]
    pub(super) fn strip(&self, word: usize) -> Strip {
        let [one, two, four] = &self.extra_reach;
        Strip {
            bricks: self.bricks.as_ref()[word],
            bombs: self.bombs.as_ref()[word],
            extra_reach: [one.as_ref()[word], two.as_ref()[word], four.as_ref()[word]],
        }
    }

    #[inline(always)]
    pub(super) fn set_strip(&mut self, word: usize, strip: Strip) {
        let [one, two, four] = &mut self.extra_reach;
        self.bricks.as_mut()[word] = strip.bricks;
        self.bombs.as_mut()[word] = strip.bombs;
        [one.as_mut()[word], two.as_mut()[word], four.as_mut()[word]] = strip.extra_reach;
    }

    /// How many cells the bomb at `cell` reaches in each direction.
    #[inline(always)]
    pub(in crate::bricks) fn reach(&self, cell: Cell) -> usize {
        let number = L::SIDE * cell.column + cell.row;
        self.strip(number / 64).reach(number % 64)
    }

    /// The bombs of 3 or more.
    #[inline(always)]
    pub(in crate::bricks) fn far_reaching(&self) -> L {
        let [one, two, four] = self.extra_reach;
        one | two | four
    }

    /// A copy in which the compiler can see that no bomb reaches far, if none does.
    #[inline(always)]
    pub(in crate::bricks) fn if_only_twos(&self) -> Option<Planes<L>> {
        let extra_reach = [L::EMPTY; 3];
        self.far_reaching().is_empty().then_some(Planes {
            extra_reach,
            ..*self
        })
    }

    /// The columns of a settled wall that have a bomb among their top `depth` bricks.
    #[inline(always)]
    pub(in crate::bricks) fn columns_with_bomb_within(&self, depth: usize) -> u64 {
        (self.bombs & !self.bricks.lowered(depth)).columns()
    }

    /// The wall seen from above: a bit for each column, with at least the reach of any bomb in it.
    #[inline(always)]
    pub(in crate::bricks) fn columns(&self) -> Strip {
        let [one, two, four] = &self.extra_reach;
        Strip {
            bricks: self.bricks.columns(),
            bombs: self.bombs.columns(),
            extra_reach: [one.columns(), two.columns(), four.columns()],
        }
    }

    /// Changes each plane of the bombs alike. Where two bombs come to share a cell, it has at least
    /// the reach of either.
    #[inline(always)]
    pub(in crate::bricks) fn change_bombs(&mut self, change: impl Fn(L) -> L) {
        self.bombs = change(self.bombs);
        if !self.far_reaching().is_empty() {
            for plane in &mut self.extra_reach {
                *plane = change(*plane);
            }
        }
    }

    /// Equal for walls with the same bombs in the same places. All 64 bits are mixed, and alike on
    /// every target, so a search visits the same positions on each.
    #[inline(always)]
    pub(in crate::bricks) fn hash_of_bombs(&self) -> u64 {
        let mix = |word: u64| {
            let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let mut hash = 0;
        for word in 0..self.bombs.as_ref().len() {
            let Strip {
                bombs,
                extra_reach: [one, two, four],
                ..
            } = self.strip(word);
            hash = mix(hash ^ bombs) ^ mix(one ^ two.rotate_left(21) ^ four.rotate_left(42));
        }
        mix(hash)
    }

    /// How many bricks this wall has where `other` has none, if the two have the same bombs.
    #[inline(always)]
    pub(in crate::bricks) fn ones_beyond(&self, other: &Planes<L>) -> Option<usize> {
        let mut cells = self.bombs ^ other.bombs;
        for plane in 0..3 {
            cells = cells | self.extra_reach[plane] ^ other.extra_reach[plane];
        }
        if cells.is_empty() {
            Some((self.bricks & !other.bricks).count())
        } else {
            None
        }
    }
}
