//! All the columns of a band at once, one in each byte of a vector.
//!
//! A comparison gives -1 in the lanes where it holds, so adding its result counts down.
#![allow(unsafe_code, reason = "CPU dispatch")]

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};

use gridfall_model::limits::MAX_BOARD_SIDE;

use super::{Backend, Towards};
use crate::bits::ones;
use crate::tiles::grid::{Grid, LANES, Row};
use crate::tiles::preview::Preview;

/// Proof that the CPU has AVX2.
#[derive(Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<&'static Avx2> {
        is_x86_feature_detected!("avx2").then_some(&Avx2(()))
    }
}

impl Backend for Avx2 {
    fn slide(&self, band: &[Row], towards: Towards, after: &mut [Row]) -> bool {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe { slide(band, towards, after) }
    }

    fn preview(&self, grid: &Grid, towards: Towards, exponent: u8, preview: &mut Preview) {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe { fill_preview(grid, towards, exponent, preview) }
    }

    fn count_unpaired(&self, band: &[Row], exponent: u8) -> u32 {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe { count_unpaired(band, exponent) }
    }

    fn transpose(&self, grid: &Grid, transposed: &mut Grid) {
        for (across, to) in transposed.bands_mut().enumerate() {
            for (from, to) in grid.bands().zip(to.chunks_mut(LANES)) {
                // SAFETY: an `Avx2` exists only where AVX2 was detected.
                unsafe { transpose_block(&from[across * LANES..], to) }
            }
        }
    }
}

#[inline(always)]
fn vector(row: Row) -> __m256i {
    // SAFETY: any 256 bits are a valid value of either type.
    unsafe { transmute(row) }
}

#[inline(always)]
fn bytes(vector: __m256i) -> Row {
    // SAFETY: any 256 bits are a valid value of either type.
    unsafe { transmute(vector) }
}

/// Follows the columns from the wall outwards.
struct Scan {
    placed: __m256i,
    /// The last tile placed, or -1 if there is none or it was made by a join.
    waiting: __m256i,
    joined: __m256i,
}

impl Scan {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new() -> Scan {
        Scan {
            placed: _mm256_setzero_si256(),
            waiting: _mm256_set1_epi8(-1),
            joined: _mm256_setzero_si256(),
        }
    }

    /// How far from the wall the next row's tiles stop, and what they are then.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn land(&mut self, row: Row) -> (__m256i, __m256i) {
        let cells = vector(row);
        let empty = _mm256_cmpeq_epi8(cells, _mm256_setzero_si256());
        let joins = _mm256_cmpeq_epi8(cells, self.waiting);
        let stops = _mm256_add_epi8(self.placed, joins);
        self.placed = _mm256_add_epi8(stops, _mm256_andnot_si256(empty, _mm256_set1_epi8(1)));
        let kept = _mm256_or_si256(cells, _mm256_and_si256(self.waiting, empty));
        self.waiting = _mm256_or_si256(kept, joins);
        self.joined = _mm256_or_si256(self.joined, joins);
        (stops, _mm256_sub_epi8(cells, joins))
    }
}

/// First finds where each tile stops, and then gathers each row from those that stop in it.
#[target_feature(enable = "avx2")]
fn slide(band: &[Row], towards: Towards, after: &mut [Row]) -> bool {
    const ROWS_AT_ONCE: usize = 4;
    let (side, zero) = (band.len(), _mm256_setzero_si256());
    // Clearing the scratch space here and in `fill_preview` would slow the search by a tenth.
    let mut landings = [MaybeUninit::uninit(); MAX_BOARD_SIDE];
    let mut scan = Scan::new();
    for (distance, landing) in landings[..side].iter_mut().enumerate() {
        landing.write(scan.land(band[towards.row(distance, side)]));
    }
    // SAFETY: the loop has just written these.
    let landings = unsafe { landings[..side].assume_init_ref() };
    for first in (0..side).step_by(ROWS_AT_ONCE) {
        let place = |offset: usize| _mm256_set1_epi8((first + offset) as i8);
        let mut rows = [zero; ROWS_AT_ONCE];
        if _mm256_movemask_epi8(_mm256_cmpgt_epi8(scan.placed, place(0))) != 0 {
            for &(stops, tiles) in &landings[first..] {
                for (offset, row) in rows.iter_mut().enumerate() {
                    // The last to stop in a cell is a tile and no gap, and no tile's first half.
                    let arrives = _mm256_cmpeq_epi8(stops, place(offset));
                    *row = _mm256_blendv_epi8(*row, tiles, arrives);
                }
            }
        }
        for (offset, row) in rows.into_iter().enumerate() {
            if first + offset < side {
                after[towards.row(first + offset, side)] = bytes(row);
            }
        }
    }
    _mm256_movemask_epi8(scan.joined) != 0
}

#[target_feature(enable = "avx2")]
fn fill_preview(grid: &Grid, towards: Towards, exponent: u8, preview: &mut Preview) {
    let wanted = _mm256_set1_epi8(exponent as i8);
    for (index, band) in grid.bands().enumerate() {
        let mut scan = Scan::new();
        // The tiles are noted first and read later, as a branch on each row would be mispredicted.
        let (mut noted, mut rows) = ([MaybeUninit::uninit(); MAX_BOARD_SIDE], 0);
        for (distance, note) in noted[..band.len()].iter_mut().enumerate() {
            let row = band[towards.row(distance, band.len())];
            let (stops, tiles) = scan.land(row);
            let was = _mm256_cmpeq_epi8(vector(row), wanted);
            let lanes = _mm256_or_si256(was, _mm256_cmpeq_epi8(tiles, wanted));
            note.write((lanes, stops));
            rows |= u64::from(_mm256_movemask_epi8(lanes) != 0) << distance;
        }
        // SAFETY: the loop has just written these.
        let noted = unsafe { noted[..band.len()].assume_init_ref() };
        for (lanes, stops) in ones(rows).map(|distance| noted[distance]) {
            for lane in ones(_mm256_movemask_epi8(lanes).cast_unsigned().into()) {
                preview.toggle(index * LANES + lane, bytes(stops)[lane].into());
            }
        }
        preview.lengths[index * LANES..][..LANES].copy_from_slice(&bytes(scan.placed));
    }
}

#[target_feature(enable = "avx2")]
fn count_unpaired(band: &[Row], exponent: u8) -> u32 {
    let (zero, wanted) = (_mm256_setzero_si256(), _mm256_set1_epi8(exponent as i8));
    let (mut waiting, mut unpaired) = (zero, zero);
    for &row in band {
        let counts = _mm256_cmpeq_epi8(vector(row), wanted);
        let open = _mm256_or_si256(counts, _mm256_cmpeq_epi8(vector(row), zero));
        unpaired = _mm256_sub_epi8(unpaired, _mm256_andnot_si256(open, waiting));
        waiting = _mm256_xor_si256(counts, _mm256_and_si256(waiting, open));
    }
    let sums = _mm256_sad_epu8(_mm256_sub_epi8(unpaired, waiting), zero);
    let sums = _mm256_add_epi64(sums, _mm256_srli_si256::<8>(sums));
    (_mm256_extract_epi32::<0>(sums) + _mm256_extract_epi32::<4>(sums)) as u32
}

/// Transposes the first 32 rows of `from`, of which those that it lacks are empty.
#[target_feature(enable = "avx2")]
fn transpose_block(from: &[Row], to: &mut [Row]) {
    const HALF: usize = LANES / 2;
    let row = |index: usize| vector(from.get(index).copied().unwrap_or_default());
    for (half, to) in to.chunks_mut(HALF).enumerate() {
        // Bytes are interleaved only within the halves of a vector, so each half takes 16 rows.
        let mut rows = [_mm256_setzero_si256(); HALF];
        for (index, both) in rows.iter_mut().enumerate() {
            *both = match half {
                0 => _mm256_permute2x128_si256::<0x20>(row(index), row(index + HALF)),
                _ => _mm256_permute2x128_si256::<0x31>(row(index), row(index + HALF)),
            };
        }
        let columns = interleave(interleave(interleave(interleave(rows))));
        for (to, column) in to.iter_mut().zip(columns) {
            *to = bytes(column);
        }
    }
}

/// Rotates the eight bits of each byte's row and column by one. Four of these swap the two.
#[inline]
#[target_feature(enable = "avx2")]
fn interleave(rows: [__m256i; 16]) -> [__m256i; 16] {
    let mut mixed = rows;
    for index in 0..8 {
        mixed[2 * index] = _mm256_unpacklo_epi8(rows[index], rows[index + 8]);
        mixed[2 * index + 1] = _mm256_unpackhi_epi8(rows[index], rows[index + 8]);
    }
    mixed
}
