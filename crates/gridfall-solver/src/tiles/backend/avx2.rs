//! A *band* of 32 columns at once, one in each byte of a vector.
//!
//! A comparison gives -1 in the lanes where it holds, so adding its result counts down. Each row of
//! a scan waits for the one before, so two scans side by side take little longer than one.
#![allow(unsafe_code, reason = "CPU dispatch")]

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};
use std::ops::Range;

use gridfall_model::limits::MAX_BOARD_SIDE;

use super::Backend;
use crate::bits::ones;
use crate::tiles::grid::{Grid, Row, Towards};
use crate::tiles::preview::Preview;

/// The bytes of a vector.
const LANES: usize = 32;
/// A remainder by this shows the compiler that a band is within its row.
const BANDS: usize = MAX_BOARD_SIDE / LANES;

/// Proof that the CPU has AVX2.
#[derive(Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<&'static Avx2> {
        is_x86_feature_detected!("avx2").then_some(&Avx2(()))
    }
}

impl Backend for Avx2 {
    fn slide(&self, grid: &Grid, towards: Towards, after: &mut Grid) -> bool {
        let mut joined = false;
        for band in bands(grid) {
            // SAFETY: an `Avx2` exists only where AVX2 was detected.
            joined |= unsafe { slide(grid, band, towards, after) };
        }
        joined
    }

    fn preview(&self, grid: &Grid, exponent: u8, previews: &mut [Preview; 2]) {
        for band in bands(grid) {
            // SAFETY: an `Avx2` exists only where AVX2 was detected.
            unsafe { preview(grid, band, exponent, previews) }
        }
    }

    fn count_unpaired(&self, grids: [&Grid; 2], exponent: u8) -> [u32; 2] {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe { count_unpaired(grids, exponent) }
    }

    fn transpose(&self, grid: &Grid, transposed: &mut Grid) {
        for (band, to) in transposed.chunks_mut(LANES).enumerate() {
            for (to_band, from) in grid.chunks(LANES).enumerate() {
                // SAFETY: an `Avx2` exists only where AVX2 was detected.
                unsafe { transpose_block(from, band, to, to_band) }
            }
        }
    }
}

fn bands(grid: &Grid) -> Range<usize> {
    0..grid.len().div_ceil(LANES)
}

#[inline(always)]
fn load(row: &Row, band: usize) -> __m256i {
    // SAFETY: any 256 bits are a valid value of either type.
    unsafe { transmute::<[u8; LANES], _>(row.0.as_chunks().0[band % BANDS]) }
}

#[inline(always)]
fn store(cells: &mut [u8; MAX_BOARD_SIDE], band: usize, vector: __m256i) {
    cells.as_chunks_mut().0[band % BANDS] = bytes(vector);
}

#[inline(always)]
fn bytes(vector: __m256i) -> [u8; LANES] {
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
    fn land(&mut self, cells: __m256i) -> (__m256i, __m256i) {
        let empty = _mm256_cmpeq_epi8(cells, _mm256_setzero_si256());
        let joins = _mm256_cmpeq_epi8(cells, self.waiting);
        let stops = _mm256_add_epi8(self.placed, joins);
        self.placed = _mm256_add_epi8(stops, _mm256_andnot_si256(empty, _mm256_set1_epi8(1)));
        let kept = _mm256_blendv_epi8(cells, self.waiting, empty);
        self.waiting = _mm256_or_si256(kept, joins);
        self.joined = _mm256_or_si256(self.joined, joins);
        (stops, _mm256_sub_epi8(cells, joins))
    }
}

/// First finds where each tile stops, and then gathers each row from those that stop in it.
#[target_feature(enable = "avx2")]
fn slide(grid: &Grid, band: usize, towards: Towards, after: &mut Grid) -> bool {
    // With their places, so many rows stay in the 16 registers.
    const ROWS_AT_ONCE: usize = 4;
    let side = grid.len();
    // Clearing the scratch space here and in `preview` would slow the search by a tenth.
    let mut landings = [MaybeUninit::uninit(); MAX_BOARD_SIDE];
    let mut scan = Scan::new();
    for (distance, landing) in landings[..side].iter_mut().enumerate() {
        landing.write(scan.land(load(&grid[towards.row(distance, side)], band)));
    }
    // SAFETY: the loop has just written these.
    let landings = unsafe { landings[..side].assume_init_ref() };
    for first in (0..side).step_by(ROWS_AT_ONCE) {
        let place = |offset: usize| _mm256_set1_epi8((first + offset) as i8);
        let mut rows = [_mm256_setzero_si256(); ROWS_AT_ONCE];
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
                store(&mut after[towards.row(first + offset, side)].0, band, row);
            }
        }
    }
    _mm256_movemask_epi8(scan.joined) != 0
}

#[target_feature(enable = "avx2")]
fn preview(grid: &Grid, band: usize, exponent: u8, previews: &mut [Preview; 2]) {
    let side = grid.len();
    let wanted = _mm256_set1_epi8(exponent as i8);
    let mut scans = [Scan::new(), Scan::new()];
    // The tiles are noted first and read later, as a branch on each row would be mispredicted.
    let mut notes = [[MaybeUninit::uninit(); MAX_BOARD_SIDE]; 2];
    let mut with_tiles = [0; 2];
    for distance in 0..side.min(MAX_BOARD_SIDE) {
        for (end, towards) in Towards::BOTH.into_iter().enumerate() {
            let cells = load(&grid[towards.row(distance, side)], band);
            let (stops, tiles) = scans[end].land(cells);
            let was = _mm256_cmpeq_epi8(cells, wanted);
            let lanes =
                _mm256_movemask_epi8(_mm256_or_si256(was, _mm256_cmpeq_epi8(tiles, wanted)));
            notes[end][distance].write((lanes.cast_unsigned(), bytes(stops)));
            with_tiles[end] |= u64::from(lanes != 0) << distance;
        }
    }
    for (end, preview) in previews.iter_mut().enumerate() {
        for distance in ones(with_tiles[end]) {
            // SAFETY: the loop wrote this note before it marked the distance.
            let (lanes, stops) = unsafe { notes[end][distance].assume_init_ref() };
            for lane in ones(u64::from(*lanes)) {
                preview.toggle(band * LANES + lane, stops[lane].into());
            }
        }
        store(&mut preview.lengths, band, scans[end].placed);
    }
}

#[target_feature(enable = "avx2")]
fn count_unpaired(grids: [&Grid; 2], exponent: u8) -> [u32; 2] {
    let zero = _mm256_setzero_si256();
    let wanted = _mm256_set1_epi8(exponent as i8);
    // No lane counts past 64, as a column has at most 32 runs.
    let mut unpaired = [zero; 2];
    for band in bands(grids[0]) {
        let mut waiting = [zero; 2];
        for rows in grids[0].iter().zip(grids[1]) {
            for (index, row) in [rows.0, rows.1].into_iter().enumerate() {
                let counts = _mm256_cmpeq_epi8(load(row, band), wanted);
                let open = _mm256_or_si256(counts, _mm256_cmpeq_epi8(load(row, band), zero));
                let alone = _mm256_andnot_si256(open, waiting[index]);
                unpaired[index] = _mm256_sub_epi8(unpaired[index], alone);
                waiting[index] = _mm256_xor_si256(counts, _mm256_and_si256(waiting[index], open));
            }
        }
        unpaired = [0, 1].map(|index| _mm256_sub_epi8(unpaired[index], waiting[index]));
    }
    unpaired.map(|lanes| bytes(lanes).into_iter().map(u32::from).sum())
}

/// Transposes a band of up to 32 rows into `to_band`. The rows that `from` lacks are empty.
#[target_feature(enable = "avx2")]
fn transpose_block(from: &[Row], band: usize, to: &mut [Row], to_band: usize) {
    const HALF: usize = LANES / 2;
    let row = |index| load(from.get(index).unwrap_or(&Row::EMPTY), band);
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
            store(&mut to.0, to_band, column);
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
