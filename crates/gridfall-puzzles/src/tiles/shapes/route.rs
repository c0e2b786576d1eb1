//! Boards that are built around one line of moves, so that every step of it is needed.
//!
//! The line is played on tiles that have no values yet, and joins whichever neighbours it likes.
//! That ties the values of a join's tiles together, and leaves one free choice for each tile that
//! is left at the end. The *hero* gets the highest, and the others get values that keep them from
//! joining where the line did not.

use gridfall_harness::{Dice, Grid, Size};
use gridfall_model::tiles::Direction;

use crate::tiles::HIGHEST;
use crate::tiles::rule::line;

/// The best tile takes all the moves, or nearly.
pub(super) fn just_enough(dice: &mut Dice, size: Size) -> Grid {
    let spare = dice.pick(&[0, 0, 0, 1, size.moves / 2]);
    let moves = size.moves.saturating_sub(spare);
    build(dice, size.width, moves)
}

/// It would take one move more than there are.
pub(super) fn one_short(dice: &mut Dice, size: Size) -> Grid {
    build(dice, size.width, size.moves + 1)
}

/// A cell is changed, so that only wrong play may still get through.
pub(super) fn broken(dice: &mut Dice, size: Size) -> Grid {
    let mut grid = build(dice, size.width, size.moves);
    let [first, second] = [(); 2].map(|()| dice.below(grid.cells.len()));
    if dice.chance(50) {
        grid.cells.swap(first, second);
    } else {
        grid.cells[first] = grid.cells[second].saturating_sub(dice.below(2) as u8);
    }
    grid
}

/// A tile, by its place in [`Route::joined_into`].
type Tile = usize;

#[derive(Default)]
struct Route {
    /// For each tile, the one that it has become half of.
    joined_into: Vec<Option<Tile>>,
    /// Neighbours that did not join.
    apart: Vec<(Tile, Tile)>,
    /// Tiles that could be equal without joining: a pair or its sum, and the next tile.
    look_alike: Vec<(Tile, Tile)>,
}

fn build(dice: &mut Dice, side: usize, moves: usize) -> Grid {
    let mut route = Route::default();
    // With few tiles besides the hero's, no other line finds a way. That matters most in a long game.
    let few = 100 * dice.between(moves + 1, 2 * moves + 2) / (side * side);
    let density = dice.pick(&[few, few, few, 60, 85, 100]);
    // Some lines keep to one direction for longer than chance would.
    let (habit, mut last) = (dice.pick(&[0, 0, 40, 80]), dice.pick(&Direction::ALL));
    let start = Vec::from_iter(
        (0..side * side).map(|at| (at == 0 || dice.chance(density)).then(|| route.new_tile())),
    );
    let mut hero = dice.below(route.joined_into.len());
    let (eagerness, others_join) = (dice.pick(&[50, 80, 100, 100]), dice.pick(&[0, 10, 30, 70]));
    let mut board = start.clone();
    for left in (0..moves).rev() {
        let joins = left == 0 || dice.chance(eagerness);
        let suitable = suitable_directions(&board, side, hero, joins);
        let is_habit = suitable.contains(&last) && dice.chance(habit);
        let direction = if is_habit { last } else { dice.pick(&suitable) };
        last = direction;
        let mut next = vec![None; board.len()];
        for index in 0..side {
            let places = line(side, direction, index);
            let tiles = Vec::from_iter(places.clone().filter_map(|at| board[at]));
            let partner = tiles.iter().position(|&it| it == hero).filter(|_| joins);
            // The first tile of the hero's pair.
            let chosen = partner.map(|at| {
                at.saturating_sub(dice.below(2))
                    .min(tiles.len().saturating_sub(2))
            });
            let wants = |at: usize| match tiles[at..=at + 1].contains(&hero) {
                true => chosen == Some(at),
                false => chosen != Some(at + 1) && dice.chance(others_join),
            };
            let joined = route.slide(&tiles, wants);
            places
                .zip(joined)
                .for_each(|(at, tile)| next[at] = Some(tile));
        }
        hero = route.last_of(hero).0;
        board = next;
    }
    let values = route.values(hero, dice);
    let mut cells = start
        .into_iter()
        .map(|tile| tile.map_or(0, |it| values[it]));
    Grid::from_fn(side, side, |_| cells.next().unwrap_or(0))
}

/// Those in which the hero meets another tile, or else those in which it moves, if there are any.
fn suitable_directions(
    board: &[Option<Tile>],
    side: usize,
    hero: Tile,
    joins: bool,
) -> Vec<Direction> {
    let place = board.iter().position(|&it| it == Some(hero)).unwrap_or(0);
    let mut suitable = Direction::ALL.to_vec();
    suitable.retain(|&direction| {
        let is_level = matches!(direction, Direction::Left | Direction::Right);
        let places = line(
            side,
            direction,
            if is_level { place / side } else { place % side },
        );
        match joins {
            true => places.filter(|&at| board[at].is_some()).count() > 1,
            false => places
                .take_while(|&at| at != place)
                .any(|at| board[at].is_none()),
        }
    });
    if suitable.is_empty() {
        Direction::ALL.into()
    } else {
        suitable
    }
}

impl Route {
    fn new_tile(&mut self) -> Tile {
        self.joined_into.push(None);
        self.joined_into.len() - 1
    }

    /// The tiles of a line after a move, where `wants` says whether one joins the next.
    fn slide(&mut self, tiles: &[Tile], mut wants: impl FnMut(usize) -> bool) -> Vec<Tile> {
        let (mut after, mut at) = (Vec::new(), 0);
        while at < tiles.len() {
            let (tile, next) = (tiles[at], tiles.get(at + 1).copied());
            if let Some(other) = next.filter(|_| wants(at)) {
                let sum = self.new_tile();
                (self.joined_into[tile], self.joined_into[other]) = (Some(sum), Some(sum));
                let third = tiles.get(at + 2).into_iter();
                (self.look_alike).extend(third.flat_map(|&third| [(tile, third), (sum, third)]));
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
    fn last_of(&self, mut tile: Tile) -> (Tile, i32) {
        let mut joins = 0;
        while let Some(sum) = self.joined_into[tile] {
            (tile, joins) = (sum, joins + 1);
        }
        (tile, joins)
    }

    /// The value of every tile that is there at the start.
    fn values(&self, hero: Tile, dice: &mut Dice) -> Vec<u8> {
        let count = self.joined_into.len();
        let ends = Vec::from_iter((0..count).map(|tile| self.last_of(tile)));
        // For each last tile: the other last tiles, and the difference that would make a pair equal.
        let links = |pairs: &[(Tile, Tile)]| {
            let mut links = vec![Vec::new(); count];
            for (a, b) in pairs.iter().map(|&(a, b)| (ends[a], ends[b])) {
                links[a.0].push((b.0, a.1 - b.1));
                links[b.0].push((a.0, b.1 - a.1));
            }
            links
        };
        let (apart, look_alike) = (links(&self.apart), links(&self.look_alike));
        let mut depth = vec![0; count];
        ends.iter()
            .for_each(|&(last, joins)| depth[last] = joins.max(depth[last]));

        let mut tops: Vec<Option<i32>> = vec![None; count];
        let least = (depth[hero] as usize + 1)
            .max(dice.pick(&[1, 6]))
            .min(HIGHEST.into());
        let is_sum = |tile| self.joined_into.contains(&Some(tile));
        let at_start = (0..count).filter(|&tile| ends[tile].0 == hero && !is_sum(tile));
        let fewest_joins = at_start
            .map(|tile| ends[tile].1 as usize)
            .min()
            .unwrap_or(0);
        let best = dice.size(&(least..=usize::from(HIGHEST) + fewest_joins)) as i32;
        tops[hero] = Some(best);
        let tempts = dice.pick(&[0, 40, 80]);
        for last in (0..count).filter(|&tile| ends[tile].0 == tile && tile != hero) {
            let equal_by = |links: &[(Tile, i32)]| {
                Vec::from_iter(
                    links
                        .iter()
                        .filter_map(|&(other, above)| Some(tops[other]? + above)),
                )
            };
            let (joining, tempting) = (equal_by(&apart[last]), equal_by(&look_alike[last]));
            let mut free = Vec::from_iter(
                (depth[last] + 1..best.min(HIGHEST as i32 + 1)).filter(|it| !joining.contains(it)),
            );
            if free.iter().any(|it| tempting.contains(it)) && dice.chance(tempts) {
                free.retain(|it| tempting.contains(it));
            }
            tops[last] = Some(if free.is_empty() { 1 } else { dice.pick(&free) });
        }
        let value = |&(last, joins): &(Tile, i32)| tops[last].unwrap_or(1) - joins;
        Vec::from_iter(
            ends.iter()
                .map(|it| value(it).clamp(1, HIGHEST.into()) as u8),
        )
    }
}
