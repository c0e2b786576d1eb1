//! Long walks are recorded in legs, so that the next walk along the same outline can hop.
//!
//! A step depends only on where the walker stands, which way it faces, and the 3x3 cells around
//! it. So a leg holds until a cell changes within one of its path. Each square tile of the cave
//! lists the legs that pass through it, and a change drops the legs of the tiles that it is near.
//!
//! A hop never passes the broken cell. That cell was solid until this throw, so no older leg that
//! still holds goes through it, and a walk of this throw ends there.

use std::mem;

use gridfall_model::mineral::Cave;
use rustc_hash::FxHashMap;

use super::grid::{Grid, Part, RIGHT, Spot, UP};
use super::walker::Walker;
use crate::bits::length;
use crate::switches::{Switch, Switches};

/// However small the cave, a race of this many rounds is quicker than recording it.
const LEAST_ROUNDS: usize = 64;
/// What a round of a race pays off the debt: it takes about as long as eight changes.
const ROUND_COST: i64 = 8;
/// What recording the way across a tile adds to the debt: a few times what it takes.
const TILE_COST: i64 = 16 * ROUND_COST;
/// Tiles of 16x16: a change drops few legs, and a leg is named in few lists.
const TILE_SHIFT: u32 = 4;
/// The lists keep the names of dropped legs, so all is forgotten when they average this length.
const NAMES_PER_TILE: usize = 128;

/// Where a leg starts, and which way it faces.
type Name = u32;

#[derive(Clone, Debug, Default)]
pub(super) struct Trails {
    eager: bool,
    /// A race of fewer rounds is not worth recording, as it is only a few legs long.
    short_race: usize,
    /// A tile's side is 2 to this power.
    tile_shift: u32,
    /// Where each leg ends, and how often it turns on the way.
    legs: FxHashMap<Name, (Spot, isize)>,
    /// The legs through each tile. It is empty until a race is recorded.
    tiles: Vec<Vec<Name>>,
    /// How many names the tiles have been given.
    names: usize,
    /// How many words have changed since the last long race.
    changes: i64,
    /// What changes and recording have cost, less what hops have saved and what unrecorded long
    /// races have cost, in units of one change. A race is recorded only when this is paid off, so
    /// trails add little where no walk repeats.
    debt: i64,
}

/// The leg that a walker is recording.
struct Draft {
    from: Walker,
    tiles: usize,
}

impl Trails {
    pub(super) fn new(cave: &Cave, switches: Switches) -> Trails {
        let side = (cave.width() * cave.height()).isqrt();
        let eager = switches.has(Switch::EagerTrails);
        let short_race = match switches.has(Switch::NoTrails) {
            true => usize::MAX,
            false if eager => 0,
            false => LEAST_ROUNDS + side / 2,
        };
        Trails {
            eager,
            short_race,
            tile_shift: if eager { 1 } else { TILE_SHIFT },
            ..Trails::default()
        }
    }

    /// Whether a race that has run for `rounds` should go on by [`Trails::race`].
    #[inline]
    pub(super) fn take_over(&mut self, rounds: usize) -> bool {
        if rounds < self.short_race {
            return false;
        }
        self.debt += mem::take(&mut self.changes);
        let is_paid = self.debt <= 0 || self.eager;
        if !is_paid {
            self.debt -= ROUND_COST;
        }
        is_paid
    }

    /// Must be told of every cell that is filled or emptied, except when a whole cluster is lifted.
    /// A leg follows one cluster, and no walker can start on it until its wall is filled again.
    #[inline]
    pub(super) fn note_change(&mut self, grid: &Grid, part: Part) {
        self.changes += 1;
        if self.names != 0 {
            self.drop_legs_near(grid, part);
        }
    }

    /// As [`Trails::note_change`] for each of `count` parts.
    #[inline]
    pub(super) fn note_changes(
        &mut self,
        grid: &Grid,
        count: usize,
        parts: impl Iterator<Item = Part>,
    ) {
        if self.names == 0 {
            self.changes += count as i64;
        } else {
            for part in parts {
                self.note_change(grid, part);
            }
        }
    }

    fn drop_legs_near(&mut self, grid: &Grid, part: Part) {
        if self.changes > self.names as i64 {
            return self.forget();
        }
        let first = grid.spot(part.word, part.bits.trailing_zeros() as usize);
        let last = grid.spot(part.word, length(part.bits) - 1);
        let corners = [first.step(-UP - RIGHT), last.step(UP + RIGHT)];
        for tile in self.tiles_between(grid, corners) {
            for name in self.tiles[tile].drain(..) {
                self.legs.remove(&name);
            }
        }
    }

    fn forget(&mut self) {
        self.legs.clear();
        for names in &mut self.tiles {
            names.clear();
        }
        self.names = 0;
    }

    /// Moves two walkers by turns. Returns the first to come back to `hit`, and then the other.
    #[cold]
    pub(super) fn race(&mut self, grid: &Grid, hit: Spot, mut walkers: [Walker; 2]) -> [Walker; 2] {
        let columns = (grid.strips().end + 1) * 64;
        let count = (columns >> self.tile_shift) * self.tiles_per_column(grid);
        self.tiles.resize(count, Vec::new());
        if self.names > NAMES_PER_TILE * self.tiles.len() {
            self.forget();
        }
        // A later walk hops over every leg, and walks again the few that a change has dropped.
        // Both take time in proportion to the cave's side if the length of a leg is too.
        let leg_tiles = if self.eager {
            2
        } else {
            self.tiles.len().isqrt() / 4 + 1
        };
        let mut drafts = [None, None];
        loop {
            for index in 0..2 {
                self.hop_or_record(
                    grid,
                    hit,
                    &mut walkers[index],
                    &mut drafts[index],
                    leg_tiles,
                );
                if walkers[index].spot == hit {
                    return [walkers[index], walkers[1 - index]];
                }
            }
        }
    }

    fn hop_or_record(
        &mut self,
        grid: &Grid,
        hit: Spot,
        walker: &mut Walker,
        draft: &mut Option<Draft>,
        leg_tiles: usize,
    ) {
        let known = self.legs.get(&name_of(walker)).copied();
        if let Some(Draft { from, .. }) =
            draft.take_if(|draft| known.is_some() || draft.tiles >= leg_tiles)
        {
            self.legs
                .insert(name_of(&from), (walker.spot, walker.hand - from.hand));
        }
        if let Some((end, turns)) = known {
            self.debt -= leg_tiles as i64 * TILE_COST;
            *walker = Walker::new(walker.start, end, walker.hand + turns);
            return;
        }
        self.debt += TILE_COST;
        let draft = draft.get_or_insert(Draft {
            from: *walker,
            tiles: 0,
        });
        // Where this stops depends on the outline and not on where the walk began. So a later
        // walker falls into step, and meets the starts of the legs.
        let origin = walker.spot;
        let tile = self.tile_of(origin);
        while self.tile_of(walker.spot) == tile {
            walker.advance(grid);
            if walker.spot == hit {
                return;
            }
        }
        let entry = walker.spot;
        walker.spot = walker.glide(grid, hit, usize::MAX);
        self.list(grid, draft, [origin; 2]);
        self.list(grid, draft, [entry, walker.spot]);
    }

    /// Names the draft in every tile of a straight stretch.
    fn list(&mut self, grid: &Grid, draft: &mut Draft, ends: [Spot; 2]) {
        let name = name_of(&draft.from);
        for tile in self.tiles_between(grid, ends) {
            if self.tiles[tile].last() != Some(&name) {
                self.tiles[tile].push(name);
                self.names += 1;
                draft.tiles += 1;
            }
        }
    }

    /// The tiles that meet the rectangle with these corners.
    fn tiles_between(
        &self,
        grid: &Grid,
        corners: [Spot; 2],
    ) -> impl Iterator<Item = usize> + use<> {
        let [(x, y), (other_x, other_y)] = corners.map(|spot| self.tile_of(spot));
        let span = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
        let per_column = self.tiles_per_column(grid);
        span(x, other_x).flat_map(move |x| span(y, other_y).map(move |y| x * per_column + y))
    }

    fn tile_of(&self, spot: Spot) -> (usize, usize) {
        (spot.x() >> self.tile_shift, spot.y() >> self.tile_shift)
    }

    fn tiles_per_column(&self, grid: &Grid) -> usize {
        (grid.stride() >> self.tile_shift) + 1
    }
}

/// The sides of the largest grid are below 2^15, which leaves room for the direction.
fn name_of(walker: &Walker) -> Name {
    (walker.spot.x() << 17 | walker.spot.y() << 2 | (walker.hand as usize % 4)) as Name
}
