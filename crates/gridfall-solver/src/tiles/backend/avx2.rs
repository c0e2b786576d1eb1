//! A *band* of 32 columns at once, one in each byte of a vector.
//!
//! A comparison gives -1 in the lanes where it holds, so adding its result counts down.
//! A cell holds the exponent of its tile, or 0. The *wall* is the edge that the tiles move towards.
#![allow(unsafe_code, reason = "CPU dispatch")]

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};
use std::ops::Range;

use gridfall_model::limits::MAX_BOARD_SIDE;

use super::{Backend, Joins};
use crate::bits::ones;
use crate::tiles::grid::{Grid, Row, Towards};
use crate::tiles::preview::Preview;

/// The bytes of a vector.
const LANES: usize = 32;
/// A remainder by this shows the compiler that a band is within its row.
const BANDS: usize = MAX_BOARD_SIDE / LANES;

/// Proof that the CPU has AVX2, and the instructions for bits that came with it.
#[derive(Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<&'static Avx2> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(&Avx2(()))
    }
}

impl Backend for Avx2 {
    fn slide(&self, grid: &Grid, towards: Towards, after: &mut Grid) -> Joins {
        let mut joins = Joins::default();
        for band in bands(grid) {
            let rows = grid.iter();
            let after = after.iter_mut();
            // SAFETY: an `Avx2` exists only where AVX2 was detected.
            unsafe {
                match towards {
                    Towards::FirstRow => slide(rows, band, after, &mut joins),
                    Towards::LastRow => slide(rows.rev(), band, after.rev(), &mut joins),
                }
            }
        }
        joins
    }

    fn preview(&self, grid: &Grid, exponent: u8, spare: u32) -> [bool; 2] {
        // SAFETY: an `Avx2` exists only where AVX2 was detected.
        unsafe { preview(grid, exponent, spare) }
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
    vector(row.0.as_chunks().0[band % BANDS])
}

#[inline(always)]
fn vector(bytes: [u8; LANES]) -> __m256i {
    // SAFETY: any 256 bits are a valid value of either type.
    unsafe { transmute(bytes) }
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
    /// How many cells from the wall are filled so far.
    placed: __m256i,
    /// The last tile met, with all its bits flipped if it has joined, so that it cannot join again.
    /// It starts as `i8::MIN`, which equals no cell, flipped or not.
    waiting: __m256i,
    /// -1 in the columns that have had a join.
    joined: __m256i,
    /// The largest exponent of which three tiles were met in a run, or 0.
    largest_triple: __m256i,
}

/// How far from the wall some tiles stop, and what they are then.
#[derive(Clone, Copy)]
struct Landing {
    stops: __m256i,
    tiles: __m256i,
}

impl Scan {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new() -> Scan {
        Scan {
            placed: _mm256_setzero_si256(),
            waiting: _mm256_set1_epi8(i8::MIN),
            joined: _mm256_setzero_si256(),
            largest_triple: _mm256_setzero_si256(),
        }
    }

    /// Lands the next row.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn land(&mut self, cells: __m256i) -> Landing {
        let is_tile = _mm256_cmpgt_epi8(cells, _mm256_setzero_si256());
        let joins = _mm256_cmpeq_epi8(cells, self.waiting);
        let is_third =
            _mm256_cmpeq_epi8(_mm256_xor_si256(cells, self.waiting), _mm256_set1_epi8(-1));
        let stops = _mm256_add_epi8(self.placed, joins);
        self.placed = _mm256_sub_epi8(stops, is_tile);
        self.waiting = _mm256_xor_si256(_mm256_blendv_epi8(self.waiting, cells, is_tile), joins);
        self.joined = _mm256_or_si256(self.joined, joins);
        self.largest_triple =
            _mm256_max_epu8(self.largest_triple, _mm256_and_si256(cells, is_third));
        let tiles = _mm256_sub_epi8(cells, joins);
        Landing { stops, tiles }
    }

    /// Whether it has met three equal tiles in a run with an exponent above this.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn has_triple_above(&self, exponent: u8) -> bool {
        let is_above = _mm256_cmpgt_epi8(self.largest_triple, _mm256_set1_epi8(exponent as i8));
        _mm256_movemask_epi8(is_above) != 0
    }
}

/// First finds where each tile stops, and then gathers each row from those that stop in it. Both
/// lists of rows begin at the wall.
#[target_feature(enable = "avx2")]
fn slide<'a>(
    mut rows: impl ExactSizeIterator<Item = &'a Row>,
    band: usize,
    mut after: impl Iterator<Item = &'a mut Row>,
    joins: &mut Joins,
) {
    // So many rows, and the distances that they are compared with, fit in the 16 registers.
    const ROWS_AT_ONCE: usize = 4;
    let pair_count = rows.len().div_ceil(2);
    // Clearing the scratch space here and in `preview` would slow the search by a tenth.
    let mut pairs = [MaybeUninit::uninit(); MAX_BOARD_SIDE / 2];
    let mut scan = Scan::new();
    for pair in &mut pairs[..pair_count] {
        let mut land = || scan.land(load(rows.next().unwrap_or(&Row::EMPTY), band));
        pair.write(by_parity(land(), land()));
    }
    // SAFETY: the loop has just written these.
    let pairs = unsafe { pairs[..pair_count].assume_init_ref() };
    for first in (0..2 * pair_count).step_by(ROWS_AT_ONCE) {
        let mut gathered = [_mm256_setzero_si256(); ROWS_AT_ONCE];
        for pair in &pairs[first / 2..] {
            for (offset, row) in gathered.iter_mut().enumerate() {
                let Landing { stops, tiles } = pair[offset % 2];
                // Later arrivals overwrite earlier ones. That is right: a tile comes after the gaps
                // that stop in its cell, and a joined tile after the first of its pair.
                let arrives = _mm256_cmpeq_epi8(stops, _mm256_set1_epi8((first + offset) as i8));
                *row = _mm256_blendv_epi8(*row, tiles, arrives);
            }
        }
        for (cells, row) in gathered.into_iter().zip(&mut after) {
            store(&mut row.0, band, cells);
        }
    }
    joins.any |= _mm256_movemask_epi8(scan.joined) != 0;
    joins.has_triple |= scan.has_triple_above(0);
}

/// Sorts the landings of two neighbouring rows into one for the even rows and one for the odd, so
/// that `slide` compares each row with only half of them. The two stop side by side, or else in
/// one cell, where the second takes the place of the first.
#[inline]
#[target_feature(enable = "avx2")]
fn by_parity(first: Landing, second: Landing) -> [Landing; 2] {
    let is_odd = _mm256_slli_epi16::<7>(second.stops);
    let choose = |even: Landing, odd: Landing| Landing {
        stops: _mm256_blendv_epi8(even.stops, odd.stops, is_odd),
        tiles: _mm256_blendv_epi8(even.tiles, odd.tiles, is_odd),
    };
    [choose(second, first), choose(first, second)]
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn preview(grid: &Grid, exponent: u8, spare: u32) -> [bool; 2] {
    let wanted = _mm256_set1_epi8(exponent as i8);
    let mut preview = Preview::EMPTY;
    for band in bands(grid) {
        let mut scan = Scan::new();
        // The tiles are noted first and read later, as a branch on each row would be mispredicted.
        let mut notes = [MaybeUninit::uninit(); MAX_BOARD_SIDE];
        let mut with_tiles = 0;
        for (distance, (row, note)) in grid.iter().zip(&mut notes).enumerate() {
            let cells = load(row, band);
            let Landing { stops, tiles } = scan.land(cells);
            let was = _mm256_cmpeq_epi8(cells, wanted);
            let lanes =
                _mm256_movemask_epi8(_mm256_or_si256(was, _mm256_cmpeq_epi8(tiles, wanted)));
            note.write((lanes.cast_unsigned(), bytes(stops)));
            with_tiles |= u64::from(lanes != 0) << distance;
        }
        store(&mut preview.lengths, band, scan.placed);
        for distance in ones(with_tiles) {
            // SAFETY: the loop wrote this note before it marked the distance.
            let (lanes, stops) = unsafe { notes[distance].assume_init_ref() };
            for lane in ones(u64::from(*lanes)) {
                preview.add(band * LANES + lane, stops[lane]);
            }
        }
        // Tiles of half the wanted value count too, since two of them make one.
        preview.has_triple |= scan.has_triple_above(exponent.saturating_sub(2));
    }
    let ending_short = |distance: u8| {
        let mut reaching = 0;
        for (band, &lengths) in preview.lengths.as_chunks().0.iter().enumerate() {
            let reaches = _mm256_cmpgt_epi8(vector(lengths), _mm256_set1_epi8(distance as i8));
            reaching |= u64::from(_mm256_movemask_epi8(reaches).cast_unsigned()) << (band * LANES);
        }
        !reaching
    };
    [
        preview.loses_more(Towards::FirstRow, spare, ending_short),
        preview.loses_more(Towards::LastRow, spare, ending_short),
    ]
}

#[target_feature(enable = "avx2")]
fn count_unpaired(grids: [&Grid; 2], exponent: u8) -> [u32; 2] {
    let zero = _mm256_setzero_si256();
    let wanted = _mm256_set1_epi8(exponent as i8);
    // A byte cannot overflow: it counts for two bands, and a column has at most 32 runs.
    // Below, `waiting` marks a wanted tile that has no partner yet, `counts` a wanted tile in this
    // row, and `open` a cell that does not end the run: a wanted tile or a gap.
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
    [sum(unpaired[0]), sum(unpaired[1])]
}

#[inline]
#[target_feature(enable = "avx2")]
fn sum(lanes: __m256i) -> u32 {
    let quarters = _mm256_sad_epu8(lanes, _mm256_setzero_si256());
    let halves = _mm256_add_epi64(quarters, _mm256_bsrli_epi128::<8>(quarters));
    (_mm256_extract_epi32::<0>(halves) + _mm256_extract_epi32::<4>(halves)).cast_unsigned()
}

/// Transposes a band of up to 32 rows into `to_band`. The rows that `from` lacks are empty.
///
/// It goes by squares of 4x4, which stay in registers: first each square is transposed, and then
/// the squares change places. AVX2 interleaves only within each half of a vector, so the halves
/// are swapped last.
#[target_feature(enable = "avx2")]
fn transpose_block(from: &[Row], band: usize, to: &mut [Row], to_band: usize) {
    let by_bytes = |a, b| [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)];
    let by_fours = |a, b| [_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)];
    let mut squares = [[_mm256_setzero_si256(); 4]; LANES / 4];
    for (index, squares) in squares.iter_mut().enumerate() {
        let row = |offset| load(from.get(4 * index + offset).unwrap_or(&Row::EMPTY), band);
        *squares = match from.get(4 * index..4 * index + 4) {
            Some([a, b, c, d]) => interleave(
                [load(a, band), load(b, band), load(c, band), load(d, band)],
                by_bytes,
            ),
            _ if 4 * index < from.len() => interleave([row(0), row(1), row(2), row(3)], by_bytes),
            _ => [_mm256_setzero_si256(); 4],
        };
    }
    for first in (0..to.len().min(LANES / 2)).step_by(4) {
        let part = |index: usize| squares[index][first / 4];
        let lower = interleave([part(0), part(1), part(2), part(3)], by_fours);
        let upper = interleave([part(4), part(5), part(6), part(7)], by_fours);
        for index in 0..4 {
            let column = first + index;
            if let Some(Row(cells)) = to.get_mut(column) {
                store(
                    cells,
                    to_band,
                    _mm256_permute2x128_si256::<0x20>(lower[index], upper[index]),
                );
            }
            if let Some(Row(cells)) = to.get_mut(column + LANES / 2) {
                store(
                    cells,
                    to_band,
                    _mm256_permute2x128_si256::<0x31>(lower[index], upper[index]),
                );
            }
        }
    }
}

/// Takes an item from each of four vectors in turn. `zip` does that for two.
#[inline(always)]
fn interleave(
    [a, b, c, d]: [__m256i; 4],
    zip: impl Fn(__m256i, __m256i) -> [__m256i; 2],
) -> [__m256i; 4] {
    let even = zip(a, c);
    let odd = zip(b, d);
    let [first, second] = zip(even[0], odd[0]);
    let [third, fourth] = zip(even[1], odd[1]);
    [first, second, third, fourth]
}
