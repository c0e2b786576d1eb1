/// 64 cells as bit planes: the same bit of each word describes one cell.
#[derive(Clone, Copy)]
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

    /// The bombs of 3 or more.
    #[inline(always)]
    pub(in crate::bricks) fn far_reaching(&self) -> u64 {
        let [one, two, four] = self.extra_reach;
        one | two | four
    }

    /// How many cells the bomb at this bit reaches in each direction.
    #[inline(always)]
    pub(in crate::bricks) fn reach(&self, bit: usize) -> usize {
        let [one, two, four] = self.extra_reach;
        (1 + (one >> bit & 1) + 2 * (two >> bit & 1) + 4 * (four >> bit & 1)) as usize
    }
}
