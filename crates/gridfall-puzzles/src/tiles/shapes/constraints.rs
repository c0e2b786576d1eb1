//! Gives values to tiles that have been played without any.
//!
//! A join ties the values of its tiles together, which leaves one free choice for each tile that is
//! left at the end. One gets the highest, and the others get values that keep them from joining
//! where they did not.

use gridfall_harness::Rng;

use crate::tiles::rule::HIGHEST;

/// A tile, by its place in [`Constraints::joined_into`].
pub(super) type Tile = usize;

/// What the moves so far demand of the tiles' values.
#[derive(Default)]
pub(super) struct Constraints {
    /// For each tile, the one that it has become half of.
    joined_into: Vec<Option<Tile>>,
    /// Neighbours that did not join.
    apart: Vec<(Tile, Tile)>,
    /// Tiles that could be equal without joining: a pair or its sum, and the next tile.
    look_alike: Vec<(Tile, Tile)>,
}

impl Constraints {
    pub(super) fn new_tile(&mut self) -> Tile {
        self.joined_into.push(None);
        self.joined_into.len() - 1
    }

    /// The tiles of a line after a move, where `wants` says whether one joins the next.
    pub(super) fn slide(
        &mut self,
        tiles: &[Tile],
        mut wants: impl FnMut(usize) -> bool,
    ) -> Vec<Tile> {
        let mut after = Vec::new();
        let mut at = 0;
        while let Some(&tile) = tiles.get(at) {
            let next = tiles.get(at + 1).copied();
            if let Some(other) = next.filter(|_| wants(at)) {
                let sum = self.new_tile();
                self.joined_into[tile] = Some(sum);
                self.joined_into[other] = Some(sum);
                if let Some(&third) = tiles.get(at + 2) {
                    self.look_alike.extend([(tile, third), (sum, third)]);
                }
                self.look_alike
                    .extend(after.last().map(|&before| (sum, before)));
                after.push(sum);
                at += 2;
            } else {
                self.apart.extend(next.map(|other| (tile, other)));
                after.push(tile);
                at += 1;
            }
        }
        after
    }

    /// The tile that one ends up in, and how many joins it takes to get there.
    pub(super) fn end_of(&self, mut tile: Tile) -> (Tile, i32) {
        let mut joins = 0;
        while let Some(sum) = self.joined_into[tile] {
            tile = sum;
            joins += 1;
        }
        (tile, joins)
    }

    /// The value of every tile that is there at the start, such that `hero` ends highest.
    pub(super) fn values(&self, hero: Tile, rng: &mut Rng) -> Vec<u8> {
        let highest = i32::from(HIGHEST);
        let count = self.joined_into.len();
        let ends: Vec<_> = (0..count).map(|tile| self.end_of(tile)).collect();
        let apart = links(&self.apart, &ends);
        let look_alike = links(&self.look_alike, &ends);
        // For each last tile, the least value at which all its parts are tiles.
        let mut least = vec![1; count];
        for &(last, joins) in &ends {
            least[last] = least[last].max(joins + 1);
        }

        let is_sum = |tile| self.joined_into.contains(&Some(tile));
        let parts = ends
            .iter()
            .enumerate()
            .filter(|&(tile, &(last, _))| last == hero && !is_sum(tile));
        let most = highest + parts.map(|(_, &(_, joins))| joins).min().unwrap_or(0);
        // A high hero leaves the others more values to choose from.
        let lowest = least[hero].clamp(rng.pick(&[1, 6]), highest);
        let best = rng.often_at_edge(lowest as usize, most as usize) as i32;
        // The value of each last tile, once it is chosen.
        let mut tops = vec![None; count];
        tops[hero] = Some(best);
        // How often, in percent, a tile gets a value that a wrong program would join.
        let tempts = rng.pick(&[0, 40, 80]);
        for last in (0..count).filter(|&tile| self.joined_into[tile].is_none() && tile != hero) {
            let equals = |links: &[(Tile, i32)], top: i32| {
                links
                    .iter()
                    .any(|&(other, above)| tops[other] == Some(top - above))
            };
            let mut free: Vec<i32> = (least[last]..best.min(highest + 1))
                .filter(|&top| !equals(&apart[last], top))
                .collect();
            let is_tempting = |&top: &i32| equals(&look_alike[last], top);
            if free.iter().any(is_tempting) && rng.chance(tempts) {
                free.retain(is_tempting);
            }
            tops[last] = Some(if free.is_empty() { 1 } else { rng.pick(&free) });
        }
        let value =
            |(last, joins): (Tile, i32)| (tops[last].unwrap_or(1) - joins).clamp(1, highest) as u8;
        ends.into_iter().map(value).collect()
    }
}

/// For each last tile: the other last tiles, and the difference that would make a pair equal.
fn links(pairs: &[(Tile, Tile)], ends: &[(Tile, i32)]) -> Vec<Vec<(Tile, i32)>> {
    let mut links = vec![Vec::new(); ends.len()];
    for &(a, b) in pairs {
        let (a, a_joins) = ends[a];
        let (b, b_joins) = ends[b];
        links[a].push((b, a_joins - b_joins));
        links[b].push((a, b_joins - a_joins));
    }
    links
}
