//! The judges' promises, which only playing a game can check.

use std::cell::LazyCell;

use gridfall_harness::Format;
use gridfall_model::mineral::{Fall, Game, Turn};

use super::rule::Play;

/// No mineral is loose before the first throw.
pub(super) const LOOSE_AT_START: &str = "loose-at-start";
/// No throw leaves two clusters loose.
pub(super) const TWO_CLUSTERS: &str = "two-clusters";
/// A falling cluster is stopped by the lowest of its cells in some column.
pub(super) const LEDGE: &str = "ledge";

/// The judges' limit on rows, on columns and on throws. A game past it is illegal already, and may
/// be far too large for the plain rule to play.
const LIMIT: usize = 100;

/// Adds the promises to a format, which hears of the first that is broken. `check` lists them all.
pub(super) fn state(format: &mut Format, game: &Game, allows_ledges: bool) {
    let broken = LazyCell::new(|| first_broken(game, allows_ledges));
    for promise in [LOOSE_AT_START, TWO_CLUSTERS, LEDGE] {
        format.promise(promise, || *broken != Some(promise));
    }
}

fn first_broken(game: &Game, allows_ledges: bool) -> Option<&'static str> {
    let cave = game.cave();
    if cave.width().max(cave.height()).max(game.throws().len()) > LIMIT {
        return None;
    }
    let mut play = Play::new(cave.grid());
    if play.has_loose {
        return Some(LOOSE_AT_START);
    }
    for throw in game.throws() {
        match play.foresee(throw.row) {
            None => return Some(TWO_CLUSTERS),
            Some(turn) if !allows_ledges && has_ledge(&turn) => return Some(LEDGE),
            Some(turn) => play.follow(&turn),
        }
    }
    None
}

pub(super) fn has_ledge(turn: &Turn) -> bool {
    turn.falls.iter().any(Fall::caught_on_ledge)
}
