//! The cave as one flat array of bits, inside a solid frame.
//!
//! ```text
//! ###############   ceiling
//! #             #
//! #   ..xx..    #   the cave, with empty space between it and the frame
//! #   xx..xx    #
//! ###############   floor
//! ```
//!
//! Every row is preceded by one spare word, whose middle bit is both the left post of that row
//! and the right post of the row below. With the frame, no step needs an edge test, and "rests on
//! the floor" is the same as "is joined to the frame".

use std::ops::{Index, IndexMut, Range};

use gridfall_model::Cell;
use gridfall_model::mineral::Cave;

use crate::bits::ones;

const POST: u64 = 1 << 32;
const BEFORE_POST: u64 = POST - 1;

/// A cell as the number of its bit in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(usize);

impl Spot {
    pub(super) fn new(word: usize, bit: usize) -> Spot {
        Spot(word * 64 + bit)
    }

    pub(super) fn step(self, offset: isize) -> Spot {
        Spot(self.0.wrapping_add_signed(offset))
    }

    pub(super) fn word(self) -> usize {
        self.0 / 64
    }

    pub(super) fn bit(self) -> usize {
        self.0 % 64
    }

    pub(super) fn part(self) -> Part {
        Part {
            word: self.word(),
            bits: 1 << self.bit(),
        }
    }
}

/// Some of the cells of one word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) word: usize,
    pub(super) bits: u64,
}

impl Part {
    pub(super) fn spots(self) -> impl Iterator<Item = Spot> {
        ones(self.bits).map(move |bit| Spot::new(self.word, bit))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    width: usize,
    height: usize,
    /// Words from one row to the next.
    stride: usize,
    words: Vec<u64>,
}

impl Grid {
    pub(super) fn new(cave: &Cave) -> Grid {
        let (width, height) = (cave.width(), cave.height());
        let stride = width.div_ceil(64) + 1;
        let mut grid = Grid {
            width,
            height,
            stride,
            words: vec![0; (height + 3) * stride + 1],
        };
        for row in 0..height {
            let words = grid.row(row);
            grid.words[words].copy_from_slice(cave.row_words(row));
        }
        grid.toggle_frame();
        grid
    }

    pub(super) fn without_frame(&self) -> Grid {
        let mut grid = self.clone();
        grid.toggle_frame();
        grid
    }

    fn toggle_frame(&mut self) {
        self.words
            .iter_mut()
            .step_by(self.stride)
            .for_each(|word| *word ^= POST);
        for start in [0, (self.height + 2) * self.stride] {
            let end = start + self.stride;
            self.words[start] ^= !(POST | BEFORE_POST);
            self.words[start + 1..end]
                .iter_mut()
                .for_each(|word| *word = !*word);
            self.words[end] ^= BEFORE_POST;
        }
    }

    pub(super) fn to_cave(&self) -> Cave {
        let mut cave = Cave::new(self.width, self.height).expect("the size came from a cave");
        for row in 0..self.height {
            cave.row_words_mut(row)
                .copy_from_slice(&self.words[self.row(row)]);
        }
        cave
    }

    pub(super) fn height(&self) -> usize {
        self.height
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    pub(super) fn word_count(&self) -> usize {
        self.words.len()
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The words of one of the cave's rows.
    pub(super) fn row(&self, row: usize) -> Range<usize> {
        (row + 1) * self.stride + 1..(row + 2) * self.stride
    }

    pub(super) fn row_of(&self, word: usize) -> usize {
        word / self.stride - 1
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell {
            row: self.row_of(spot.word()),
            column: spot.0 % (self.stride * 64) - 64,
        }
    }

    /// The offset from a spot to the one above it.
    pub(super) fn up(&self) -> isize {
        self.stride as isize * 64
    }

    pub(super) fn is_solid(&self, spot: Spot) -> bool {
        self.words[spot.word()] >> spot.bit() & 1 == 1
    }

    /// The 3x3 cells around `centre`, as nine bits in the order of [`Cell`].
    pub(super) fn neighbourhood(&self, centre: Spot) -> usize {
        let three = |offset: isize| {
            let first = centre.step(offset - 1);
            let pair = &self.words[first.word()..][..2];
            ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> first.bit()) as usize & 0b111
        };
        three(-self.up()) | three(0) << 3 | three(self.up()) << 6
    }
}

impl Index<usize> for Grid {
    type Output = u64;

    fn index(&self, word: usize) -> &u64 {
        &self.words[word]
    }
}

impl IndexMut<usize> for Grid {
    fn index_mut(&mut self, word: usize) -> &mut u64 {
        &mut self.words[word]
    }
}
