//! All the columns of a band at once, one in each byte of a vector.
//!
//! A comparison gives -1 in the lanes where it holds, so adding its result counts down.
#![allow(unsafe_code, reason = "CPU dispatch")]

use std::arch::x86_64::*;
use std::mem::transmute;

use gridfall_model::limits::MAX_BOARD_SIDE;

use super::{Backend, Towards};
use crate::tiles::grid::{Grid, LANES, Row};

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

/// First finds where each tile stops, as a distance from the wall, and then gathers each row.
#[target_feature(enable = "avx2")]
fn slide(band: &[Row], towards: Towards, after: &mut [Row]) -> bool {
    let side = band.len();
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi8(1));
    let mut landings = [(zero, zero); MAX_BOARD_SIDE];
    let landings = &mut landings[..side];
    // `waiting` is the last tile placed, or -1 if there is none or it was made by a join.
    let (mut placed, mut waiting, mut joined) = (zero, _mm256_set1_epi8(-1), zero);
    for (distance, landing) in landings.iter_mut().enumerate() {
        let cells = vector(band[towards.row(distance, side)]);
        let empty = _mm256_cmpeq_epi8(cells, zero);
        let joins = _mm256_cmpeq_epi8(cells, waiting);
        let stop = _mm256_add_epi8(placed, joins);
        *landing = (stop, _mm256_sub_epi8(cells, joins));
        placed = _mm256_add_epi8(stop, _mm256_andnot_si256(empty, one));
        waiting = _mm256_blendv_epi8(_mm256_or_si256(cells, joins), waiting, empty);
        joined = _mm256_or_si256(joined, joins);
    }
    for distance in 0..side {
        let here = _mm256_set1_epi8(distance as i8);
        // Of all that stops in one cell, a tile beats a gap, and a joined tile its first half.
        let mut cells = zero;
        for &(stop, tiles) in &landings[distance..] {
            let arrivals = _mm256_and_si256(tiles, _mm256_cmpeq_epi8(stop, here));
            cells = _mm256_max_epu8(cells, arrivals);
        }
        after[towards.row(distance, side)] = bytes(cells);
    }
    _mm256_movemask_epi8(joined) != 0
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
