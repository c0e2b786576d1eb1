/// 64 cells as bit planes: the same bit of each word describes one cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::bricks) struct Strip {
    pub(in crate::bricks) bricks: u64,
    /// Bricks of 2 or more, which reach past themselves.
    pub(in crate::bricks) bombs: u64,
    /// The three bits of each bomb's value less two.
    pub(in crate::bricks) extra_reach: [u64; 3],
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

    #[inline(always)]
    pub(in crate::bricks) fn map(self, change: impl Fn(u64) -> u64) -> Strip {
        let [one, two, four] = self.extra_reach;
        Strip {
            bricks: change(self.bricks),
            bombs: change(self.bombs),
            extra_reach: [change(one), change(two), change(four)],
        }
    }

    /// How many cells the bomb at this bit reaches in each direction.
    #[inline(always)]
    pub(super) fn reach(&self, bit: usize) -> usize {
        let [one, two, four] = self.extra_reach;
        (1 + (one >> bit & 1) + 2 * (two >> bit & 1) + 4 * (four >> bit & 1)) as usize
    }
}

/// All 64 bits are mixed, and alike on every target, so a search visits the same positions on each.
#[inline(always)]
pub(super) fn hash_of_bombs(strips: impl Iterator<Item = Strip>) -> u64 {
    let mix = |word: u64| {
        let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    mix(strips.fold(0, |hash, strip| {
        let [one, two, four] = strip.extra_reach;
        mix(hash ^ strip.bombs) ^ mix(one ^ two.rotate_left(21) ^ four.rotate_left(42))
    }))
}
