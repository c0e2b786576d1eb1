//! The fast solver against the reference, throw by throw.

use gridfall_harness::oracle::{Mismatch, same, same_events, same_in_engines};
use gridfall_model::mineral::{Cave, Flags, Game, Side, Solution, Throw};
use gridfall_reference::mineral as reference;
use gridfall_solver::Switch;
use gridfall_solver::mineral::{Play, testing};

/// The solver equals the reference: after each throw, and in the answer and its flags.
pub(super) fn engines(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    let expected = throws(game.cave(), game.throws(), switches)?;
    same_solution(&expected, &testing::solve(game, switches))
}

/// As [`engines`], and then the first throw alone from the right. A game never begins on that
/// side, but a `Play` may.
pub(super) fn from_both_sides(game: &Game, switches: &[Switch]) -> Result<(), Mismatch> {
    engines(game, switches)?;
    let first = game.throws().take(1).map(|throw| Throw {
        side: Side::Right,
        ..throw
    });
    throws(game.cave(), first, switches).map(drop)
}

pub(super) fn same_solution(reference: &Solution, solver: &Solution) -> Result<(), Mismatch> {
    same_in_engines("the answer", &reference.cave, &solver.cave)?;
    same_events("the flags", &reference.flags, &solver.flags)
}

/// Plays on both engines. The result is the reference's, so that it need not play twice.
pub(super) fn throws(
    start: &Cave,
    throws: impl IntoIterator<Item = Throw>,
    switches: &[Switch],
) -> Result<Solution, Mismatch> {
    let mut naive = reference::Play::new(start);
    let mut fast = Play::with_switches(start, switches);
    let loose = naive.loose();
    same_in_engines("loose at the start", &loose, &fast.loose())?;
    let mut loose_at_end = loose.count();
    let mut flags = Flags::default();
    flags.loose_at_start = loose_at_end > 0;
    let mut cave = None;
    for (index, throw) in throws.into_iter().enumerate() {
        let expected = naive.throw(throw);
        let actual = fast.throw(throw);
        let what = format_args!("throw {}, {throw:?}", index + 1);
        let after = naive.cave();
        same_in_engines(what, &after, &fast.cave())?;
        cave = Some(after);
        same_events(what, &expected, &actual)?;
        let Ok(turn) = expected else { continue };
        match &turn.falls[..] {
            [_, _, ..] => flags.two_clusters = flags.two_clusters.or(Some(index)),
            [fall] if flags.ledge.is_none() && fall.caught_on_ledge() => flags.ledge = Some(index),
            _ => {}
        }
        // Any throw that is played drops all that was loose.
        loose_at_end = 0;
    }
    same(
        "loose at the end",
        ("by the rules", loose_at_end),
        ("solver", fast.loose().count()),
    )?;
    Ok(Solution::new(cave.unwrap_or_else(|| start.clone()), flags))
}
