//! Rows in the judge's own spelling, four cells at a time.

/// Four empty cells, each with its space.
const EMPTY: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
/// One in the byte of every cell.
const CELLS: u64 = 0x0001_0001_0001_0001;

/// Fills `values` from the start of `text`, and says whether that was digits with one space
/// between each two. Rows of under four cells are left to the general path.
#[inline]
pub(super) fn row(text: &[u8], values: &mut [u8]) -> bool {
    let width = values.len();
    let Some(text) = text.get(..2 * width) else {
        return false;
    };
    let mut strays = 0;
    let (runs, _) = values[..width - 1].as_chunks_mut();
    for (run, &bytes) in runs.iter_mut().zip(text.as_chunks().0) {
        *run = unpack(u64::from_le_bytes(bytes) ^ EMPTY, &mut strays);
    }
    // The last four cells may overlap those before. The byte after them is the caller's to check.
    let (Some(run), Some(&bytes)) = (values.last_chunk_mut(), text.last_chunk()) else {
        return false;
    };
    *run = unpack((u64::from_le_bytes(bytes) ^ EMPTY) << 8 >> 8, &mut strays);
    strays == 0
}

/// The values in `cells`, which should be bytes of 0 to 9 with zeros between. Sets bits in
/// `strays` if they are not.
#[inline]
fn unpack(cells: u64, strays: &mut u64) -> [u8; 4] {
    *strays |= (cells | cells.wrapping_add(CELLS * 6)) & !(CELLS * 0xF);
    let pairs = (cells | cells >> 8) & 0x0000_FFFF_0000_FFFF;
    ((pairs | pairs >> 16) as u32).to_le_bytes()
}
