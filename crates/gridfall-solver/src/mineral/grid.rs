//! The cave as one flat array of bits, inside a solid frame.
//!
//! ```text
//! ################   ceiling
//! ###          ###
//! ### ..xx..   ###   the cave, with empty space between it and the frame
//! ### xx..xx   ###
//! ################   floor
//! ```
//!
//! With the frame, no step needs an edge test, and "rests on the floor" is the same as "is joined
//! to the frame".
//!
//! A word is 64 cells of one row. The words are stored in upright *strips*, each from the floor to
//! the ceiling, so the word above is the next in memory. That suits a thin upright piece, which
//! has the most words for its cells. The frame has a strip of its own on each side.

use std::ops::{Index, IndexMut, Range};

use gridfall_model::Cell;
use gridfall_model::limits::MAX_CAVE_SIDE;
use gridfall_model::mineral::Cave;

use crate::switches::Switches;

/// The floor, the ceiling, and the empty row under it.
pub(super) const FRAME_ROWS: usize = 3;
/// The offset from a spot to the one above it.
pub(super) const UP: isize = 1;
/// The offset from a spot to the one on its right.
pub(super) const RIGHT: isize = 1 << 16;

const _: () = assert!(
    MAX_CAVE_SIDE < 1 << 14,
    "a row or a column of the frame fits 15 bits"
);

/// A cell, counted from the corner of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot(usize);

impl Spot {
    /// The cell at `bit` of a strip, in one of the cave's rows.
    pub(super) fn new(row: usize, strip: usize, bit: usize) -> Spot {
        Spot((strip * 64 + bit) * RIGHT as usize + row + 1)
    }

    pub(super) fn step(self, offset: isize) -> Spot {
        Spot(self.0.wrapping_add_signed(offset))
    }

    pub(super) fn x(self) -> usize {
        self.0 / RIGHT as usize
    }

    pub(super) fn y(self) -> usize {
        self.0 % RIGHT as usize
    }

    pub(super) fn bit(self) -> usize {
        self.x() % 64
    }

    pub(super) fn cell(self) -> Cell {
        Cell {
            row: self.y() - 1,
            column: self.x() - 64,
        }
    }
}

/// Some of the cells of one word.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) word: usize,
    pub(super) bits: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    /// For the walks and the fills on it.
    pub(super) switches: Switches,
    width: usize,
    height: usize,
    /// Words from one strip to the next.
    stride: usize,
    words: Vec<u64>,
}

impl Grid {
    pub(super) fn new(cave: &Cave, switches: Switches) -> Grid {
        let width = cave.width();
        let height = cave.height();
        let stride = height + FRAME_ROWS;
        let mut grid = Grid {
            switches,
            width,
            height,
            stride,
            words: vec![0; (width.div_ceil(64) + 2) * stride],
        };
        for row in 0..height {
            for (strip, &bits) in grid.strips().zip(cave.row_words(row)) {
                let word = grid.word(row, strip);
                grid[word] = bits;
            }
        }
        grid.toggle_frame();
        grid
    }

    /// A grid of the same size, with no cells and no frame.
    pub(super) fn blank(&self) -> Grid {
        Grid {
            words: vec![0; self.words.len()],
            ..*self
        }
    }

    pub(super) fn without_frame(&self) -> Grid {
        let mut grid = self.clone();
        grid.toggle_frame();
        grid
    }

    fn toggle_frame(&mut self) {
        let right = self.strips().end;
        for (index, strip) in self.words.chunks_exact_mut(self.stride).enumerate() {
            let [floor, between @ .., ceiling] = strip else {
                unreachable!("a strip has at least four words");
            };
            *floor = !*floor;
            *ceiling = !*ceiling;
            let wall = match index {
                0 => u64::MAX >> 1,
                _ if index == right => u64::MAX << 1,
                _ => continue,
            };
            for word in between {
                *word ^= wall;
            }
        }
    }

    pub(super) fn to_cave(&self) -> Cave {
        let mut cave = Cave::new(self.width, self.height).expect("the size came from a cave");
        for row in 0..self.height {
            for (strip, bits) in self.strips().zip(cave.row_words_mut(row)) {
                *bits = self[self.word(row, strip)];
            }
        }
        cave
    }

    pub(super) fn height(&self) -> usize {
        self.height
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    /// The strips that hold the cave.
    pub(super) fn strips(&self) -> Range<usize> {
        1..self.width.div_ceil(64) + 1
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.words
    }

    pub(super) fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The word of a strip in one of the cave's rows.
    pub(super) fn word(&self, row: usize, strip: usize) -> usize {
        strip * self.stride + row + 1
    }

    /// The inverse of [`Grid::word`].
    pub(super) fn row_and_strip(&self, word: usize) -> (usize, usize) {
        // Many CPUs divide 32 bits several times as fast as 64.
        let strip = (word as u32 / self.stride as u32) as usize;
        (word - strip * self.stride - 1, strip)
    }

    pub(super) fn spot(&self, word: usize, bit: usize) -> Spot {
        let (row, strip) = self.row_and_strip(word);
        Spot::new(row, strip, bit)
    }

    pub(super) fn part(&self, spot: Spot) -> Part {
        Part {
            word: spot.x() / 64 * self.stride + spot.y(),
            bits: 1 << spot.bit(),
        }
    }

    /// Whether any cell of `part` is solid.
    pub(super) fn meets(&self, part: Part) -> bool {
        self[part.word] & part.bits != 0
    }

    pub(super) fn is_solid(&self, spot: Spot) -> bool {
        self[self.part(spot).word] >> spot.bit() & 1 == 1
    }

    /// The 3x3 cells around `centre`, as nine bits in the order of [`Cell`].
    #[inline(always)]
    pub(super) fn neighbourhood(&self, centre: Spot) -> usize {
        let first = centre.step(-RIGHT - UP);
        let word = self.part(first).word;
        let left = &self.words[word..][..3];
        let right = &self.words[word + self.stride..][..3];
        // The cells before the first give way to those of the next strip, and rotate to its right.
        let before = (1 << first.bit()) - 1;
        let three = |row: usize| {
            let cells = left[row] & !before | right[row] & before;
            cells.rotate_right(first.bit() as u32) as usize & 0b111
        };
        three(0) | three(1) << 3 | three(2) << 6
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
