//! Rows and heights in the judge's own spelling, eight bytes at a time.

use super::cave::WORD_BITS;

/// One in every byte. A multiple of it repeats a byte across a word.
const ONES: u64 = u64::from_le_bytes([1; 8]);
const EMPTY: u64 = ONES * b'.' as u64;
/// Multiplying by this gathers the lowest bit of every byte into the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// The text of every run of eight cells.
static SPELLINGS: [[u8; 8]; 256] = {
    let mut table = [[b'.'; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (cells, column) = (index / 8, index % 8);
        if cells >> column & 1 == 1 {
            table[cells][column] = b'x';
        }
        index += 1;
    }
    table
};

/// Spells out a row. `text` has room for every bit of `words`.
pub(super) fn spell(words: &[u64], text: &mut [u8]) {
    for (word, block) in words.iter().zip(text.as_chunks_mut::<WORD_BITS>().0) {
        for (cells, run) in word.to_le_bytes().into_iter().zip(block.as_chunks_mut().0) {
            *run = SPELLINGS[usize::from(cells)];
        }
    }
}

/// Packs the first `width` bytes of `text` into `words`, and says whether all were `.` or `x`.
pub(super) fn row(text: &[u8], width: usize, words: &mut [u64]) -> bool {
    let Some(cells) = text.get(..width) else {
        return false;
    };
    let (blocks, tail) = cells.as_chunks();
    let mut strays = 0;
    for (word, block) in words.iter_mut().zip(blocks) {
        *word = pack(block, &mut strays);
    }
    if let Some(word) = words.get_mut(blocks.len()) {
        let mut block = [b'.'; WORD_BITS];
        block[..tail.len()].copy_from_slice(tail);
        *word = pack(&block, &mut strays);
    }
    strays == 0
}

/// One bit for each cell. Sets bits in `strays` if a byte is not a cell.
#[inline]
fn pack(block: &[u8; WORD_BITS], strays: &mut u64) -> u64 {
    let mut word = 0;
    for (index, &run) in block.as_chunks().0.iter().enumerate() {
        let run = u64::from_le_bytes(run);
        // Bit 6 tells `x` from `.`. Spelling the cells out again must give the same bytes.
        let minerals = run >> 6 & ONES;
        *strays |= run ^ EMPTY ^ (minerals * u64::from(b'.' ^ b'x'));
        word |= (minerals.wrapping_mul(GATHER) >> 56) << (8 * index);
    }
    word
}

/// Adds the rows of the heights that `text` begins with, until there are `most`, and returns the
/// bytes used. It stops at anything but a height of the cave followed by one space or line feed.
pub(super) fn heights(text: &[u8], height: usize, most: usize, rows: &mut Vec<u16>) -> usize {
    let mut used = 0;
    while rows.len() < most
        && let Some(&bytes) = text[used..].first_chunk::<8>()
    {
        let digits = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
        let others = (digits | digits.wrapping_add(ONES * 6)) & (ONES * 0xF0);
        let length = others.trailing_zeros() as usize / 8;
        if !(1..=4).contains(&length) || !matches!(bytes[length], b' ' | b'\n') {
            break;
        }
        let row = value((digits as u32) << (32 - 8 * length)).wrapping_sub(1);
        if usize::from(row) >= height {
            break;
        }
        rows.push(row);
        used += length + 1;
    }
    used
}

/// The number whose four digits are the bytes of `digits`, the most significant one lowest.
#[inline]
fn value(digits: u32) -> u16 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF;
    (pairs.wrapping_mul(100 << 16 | 1) >> 16) as u16
}
