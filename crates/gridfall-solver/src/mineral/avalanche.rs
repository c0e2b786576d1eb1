//! Any number of loose clusters falling at once, in time linear in the cave.
//!
//! A cluster falls as far as whatever is under one of its cells, plus the gap between them, and
//! the least such sum stops it. Those are shortest paths from the ground, with gaps for lengths.
//!
//! A checkered cave has a cluster for every two cells, so what is kept of each is narrow.

use super::grid::{Grid, Part};
use super::piece::Piece;
use crate::bits::ones;

/// The floor and all that rests on it, as one cluster that falls no distance.
const GROUND: u32 = 0;

/// The loose clusters of a cave, numbered from 1.
pub(super) struct Clusters {
    parts: Vec<Part>,
    /// Where each cluster's parts end. The ground has none.
    ends: Vec<u32>,
}

/// A cell of `upper` is `gap` empty cells above a cell of `lower`.
struct Overhang {
    lower: u32,
    upper: u32,
    gap: u32,
}

impl Clusters {
    /// Splits `loose`, which has no frame, into its clusters.
    pub(super) fn of(mut loose: Grid, scratch: &mut Piece) -> Clusters {
        let mut parts = Vec::new();
        let mut ends = vec![0];
        for word in 0..loose.words().len() {
            while loose[word] != 0 {
                let bits = 1 << loose[word].trailing_zeros();
                scratch.lift(&mut loose, Part { word, bits });
                parts.extend(scratch.parts());
                scratch.clear();
                ends.push(parts.len() as u32);
            }
        }
        parts.shrink_to_fit();
        ends.shrink_to_fit();
        Clusters { parts, ends }
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[Part]> {
        self.ends
            .windows(2)
            .map(|ends| &self.parts[ends[0] as usize..ends[1] as usize])
    }

    /// Lets the clusters fall in `grid`, and says how far each went.
    pub(super) fn fall(&self, grid: &mut Grid) -> Vec<usize> {
        for part in &self.parts {
            grid[part.word] &= !part.bits;
        }
        let distances = self.distances(self.overhangs(grid), grid.height());
        for (parts, distance) in self.iter().zip(&distances) {
            for part in parts {
                grid[part.word - distance] |= part.bits;
            }
        }
        distances
    }

    /// Sweeps up the cave, remembering the last solid cell in each column.
    fn overhangs(&self, ground: &Grid) -> Vec<Overhang> {
        let mut rows = vec![Vec::new(); ground.height()];
        for (ends, cluster) in self.ends.windows(2).zip(1..) {
            for index in ends[0]..ends[1] {
                let word = self.parts[index as usize].word;
                rows[ground.row_and_strip(word).0].push((index, cluster));
            }
        }
        let mut overhangs = Vec::with_capacity(self.ends.len());
        // For each column: who owns its last solid cell, and the row just above that cell.
        let mut below = vec![(GROUND, 0); ground.strips().end * 64];
        for (row, loose) in rows.into_iter().enumerate() {
            let ground_tops = ground.strips().map(|strip| {
                let word = ground.word(row, strip);
                (
                    Part {
                        word,
                        bits: ground[word] & !ground[word + 1],
                    },
                    GROUND,
                )
            });
            let loose = loose
                .into_iter()
                .map(|(index, cluster)| (self.parts[index as usize], cluster));
            for (part, upper) in ground_tops.chain(loose) {
                let first_column = ground.row_and_strip(part.word).1 * 64;
                for bit in ones(part.bits) {
                    let (lower, clear_from) = below[first_column + bit];
                    if upper != lower && upper != GROUND {
                        overhangs.push(Overhang {
                            lower,
                            upper,
                            gap: (row - clear_from) as u32,
                        });
                    }
                    below[first_column + bit] = (upper, row + 1);
                }
            }
        }
        overhangs
    }

    /// Dijkstra's algorithm, with a bucket for each distance in place of a heap.
    fn distances(&self, mut overhangs: Vec<Overhang>, height: usize) -> Vec<usize> {
        overhangs.sort_unstable_by_key(|overhang| overhang.lower);
        // Where the overhangs above each cluster begin.
        let mut starts = vec![0; self.ends.len()];
        for (index, overhang) in overhangs.iter().enumerate().rev() {
            starts[overhang.lower as usize] = index as u32;
        }
        let mut distances = vec![height; self.ends.len()];
        let mut stopping_at = vec![Vec::new(); height];
        distances[GROUND as usize] = 0;
        stopping_at[0].push(GROUND);
        for distance in 0..height {
            for lower in std::mem::take(&mut stopping_at[distance]) {
                if distances[lower as usize] != distance {
                    continue;
                }
                let from_start = overhangs[starts[lower as usize] as usize..].iter();
                for overhang in from_start.take_while(|overhang| overhang.lower == lower) {
                    let upper = overhang.upper as usize;
                    let stop = distance + overhang.gap as usize;
                    if stop < distances[upper] {
                        distances[upper] = stop;
                        stopping_at[stop].push(overhang.upper);
                    }
                }
            }
        }
        distances.remove(GROUND as usize);
        distances
    }
}
