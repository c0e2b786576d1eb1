//! Rows and heights in the judge's own spelling, eight bytes at a time.

/// The cells that one word of a cave holds.
pub(super) const WORD_BITS: usize = u64::BITS as usize;

/// One in every byte. A multiple of it repeats a byte across a word.
const ONES: u64 = u64::from_le_bytes([1; 8]);
/// Eight empty cells, as text.
const EMPTY: u64 = ONES * b'.' as u64;
/// Multiplying by this gathers the lowest bit of every byte into the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// The text of every run of eight cells.
static SPELLINGS: [[u8; 8]; 256] = {
    let mut table = [[b'.'; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let cells = index / 8;
        let column = index % 8;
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
    gather(block, |run| {
        // Bit 6 tells `x` from `.`. Spelling the cells out again must give the same bytes.
        let minerals = run >> 6 & ONES;
        *strays |= run ^ EMPTY ^ (minerals * u64::from(b'.' ^ b'x'));
        minerals
    })
}

/// Adds the rows of the heights that `text` begins with, while there are fewer than `most`, and
/// returns the bytes used. It stops at anything but a height followed by one space or line feed.
pub(super) fn heights(text: &[u8], height: usize, most: usize, rows: &mut Vec<u16>) -> usize {
    let mut used = 0;
    while let Some(window) = text[used..].first_chunk::<{ WORD_BITS + 4 }>() {
        // Bit 4 is set in a digit and clear in a space or a line feed. With all the ends known,
        // the processor can work on several heights at once.
        let mut ends = gather(window, |run| !run >> 4 & ONES);
        let mut start = 0;
        while ends != 0 {
            let end = ends.trailing_zeros() as usize;
            match row_of(window, start, end) {
                Some(row) if usize::from(row) < height && rows.len() < most => rows.push(row),
                _ => return used + start,
            }
            ends &= ends - 1;
            start = end + 1;
        }
        if start == 0 {
            break;
        }
        used += start;
    }
    used
}

/// One less than the number in `text[start..end]`, if that is 1 to 4 digits and ends cleanly.
#[inline]
fn row_of(text: &[u8], start: usize, end: usize) -> Option<u16> {
    let length = end - start;
    if !(1..=4).contains(&length) || !matches!(text[end], b' ' | b'\n') {
        return None;
    }
    let bytes = u32::from_le_bytes(*text[start..].first_chunk()?);
    // The shift drops what follows the number, and pads it with leading zeros.
    let digits = (bytes ^ 0x3030_3030) << (32 - 8 * length);
    // A byte above 9 has a bit in its upper half, either as it is or once 6 is added.
    if (digits | digits.wrapping_add(0x0606_0606)) & 0xF0F0_F0F0 != 0 {
        return None;
    }
    // Each multiplication joins neighbours: digits into pairs, and then pairs into the number.
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF;
    ((pairs.wrapping_mul(100 << 16 | 1) >> 16) as u16).checked_sub(1)
}

/// One bit for each of the first 64 bytes. `test` turns eight bytes into eight of 0 or 1.
#[inline]
fn gather(bytes: &[u8], mut test: impl FnMut(u64) -> u64) -> u64 {
    let mut word = 0;
    for (index, &run) in bytes.as_chunks().0.iter().take(8).enumerate() {
        word |= (test(u64::from_le_bytes(run)).wrapping_mul(GATHER) >> 56) << (8 * index);
    }
    word
}
