use std::ops::BitOr;

use gridfall_model::Cell;

use super::Layout;

/// A wall as five bit planes, each a set of its cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Planes<L> {
    pub(crate) bricks: L,
    /// Bricks of 2 or more, which reach past themselves.
    pub(crate) bombs: L,
    /// The three bits of each bomb's value less two.
    pub(crate) extra_reach: [L; 3],
}

/// One word of each plane: 64 cells.
pub(crate) type Strip = Planes<u64>;

impl<L: Copy + BitOr<Output = L>> Planes<L> {
    #[inline(always)]
    pub(crate) fn map<T>(&self, change: impl Fn(&L) -> T) -> Planes<T> {
        let [one, two, four] = &self.extra_reach;
        Planes {
            bricks: change(&self.bricks),
            bombs: change(&self.bombs),
            extra_reach: [change(one), change(two), change(four)],
        }
    }

    /// The bombs of 3 or more.
    #[inline(always)]
    pub(crate) fn far_reaching(&self) -> L {
        let [one, two, four] = self.extra_reach;
        one | two | four
    }
}

impl Strip {
    /// From the four bits of each cell's value, lowest first.
    #[inline(always)]
    pub(super) fn from_values([one, two, four, eight]: [u64; 4]) -> Strip {
        let bombs = two | four | eight;
        Strip {
            bricks: one | bombs,
            bombs,
            extra_reach: [one & bombs, !two & bombs, four & two | eight],
        }
    }

    /// How many cells the bomb at this bit reaches in each direction.
    #[inline(always)]
    pub(crate) fn reach_at(&self, bit: usize) -> usize {
        let [one, two, four] = self.extra_reach;
        (1 + (one >> bit & 1) + 2 * (two >> bit & 1) + 4 * (four >> bit & 1)) as usize
    }
}

impl<L: Layout> Planes<L> {
    pub(super) const EMPTY: Planes<L> = Planes {
        bricks: L::EMPTY,
        bombs: L::EMPTY,
        extra_reach: [L::EMPTY; 3],
    };

    #[inline(always)]
    pub(super) fn strip(&self, word: usize) -> Strip {
        self.map(|plane| plane.as_ref()[word])
    }

    #[inline(always)]
    pub(super) fn set_strip(&mut self, word: usize, strip: Strip) {
        self.bricks.as_mut()[word] = strip.bricks;
        self.bombs.as_mut()[word] = strip.bombs;
        for plane in 0..3 {
            self.extra_reach[plane].as_mut()[word] = strip.extra_reach[plane];
        }
    }

    /// How many cells the bomb at `cell` reaches in each direction.
    #[inline(always)]
    pub(crate) fn reach(&self, cell: Cell) -> usize {
        let number = L::SIDE * cell.column + cell.row;
        self.strip(number / 64).reach_at(number % 64)
    }

    /// The same bricks, of which only those in `cells` are still bombs.
    #[inline(always)]
    pub(crate) fn with_bombs_in(&self, cells: L) -> Planes<L> {
        Planes {
            bricks: self.bricks,
            ..self.map(
                #[inline(always)]
                |&plane| plane & cells,
            )
        }
    }

    /// Adds the bombs of `other`. A cell with two has at least the reach of either.
    #[inline(always)]
    pub(crate) fn add_bombs(&mut self, other: &Planes<L>) {
        self.bombs = self.bombs | other.bombs;
        for plane in 0..3 {
            self.extra_reach[plane] = self.extra_reach[plane] | other.extra_reach[plane];
        }
    }

    /// Equal for walls with the same bombs in the same places. All 64 bits are mixed, and alike on
    /// every target, so a search visits the same positions on each.
    #[inline(always)]
    pub(crate) fn hash_of_bombs(&self) -> u64 {
        let mix = |word: u64| {
            let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let mut hash = 0;
        for word in 0..self.bombs.as_ref().len() {
            let strip = self.strip(word);
            let [one, two, four] = strip.extra_reach;
            hash = mix(hash ^ strip.bombs) ^ mix(one ^ two.rotate_left(21) ^ four.rotate_left(42));
        }
        mix(hash)
    }

    /// How many bricks this wall has where `other` has none, if the two have the same bombs.
    #[inline(always)]
    pub(crate) fn ones_beyond(&self, other: &Planes<L>) -> Option<usize> {
        let mut cells = self.bombs ^ other.bombs;
        for plane in 0..3 {
            cells = cells | self.extra_reach[plane] ^ other.extra_reach[plane];
        }
        if !cells.is_empty() {
            return None;
        }
        Some((self.bricks & !other.bricks).count())
    }
}
