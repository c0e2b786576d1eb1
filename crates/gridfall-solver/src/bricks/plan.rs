//! Turns any game into searches on settled walls.

use gridfall_model::bricks::{Flags, Game, Solution};

use super::context::Context;
use super::kernel::kernel;
use super::search::better;

/// A line after little work, which for most games is already proved best.
pub(super) fn quick_search(game: &Game, context: &Context<'_>) -> Solution {
    kernel(game.wall(), context.switches)
        .quick_search(game, context)
        .unwrap_or_else(|| after_each_first_ball(game, context, |rest| quick_search(rest, context)))
}

/// Improves on what [`quick_search`] found until it is proved best, or until told to stop.
pub(super) fn prove(game: &Game, known: Solution, context: &Context<'_>) -> Solution {
    if known.optimal || context.stop.is_due() {
        return known;
    }
    if !known.flags.loose_at_start {
        return kernel(game.wall(), context.switches).prove(game, known, context);
    }
    let solve = |rest: &Game| prove(rest, quick_search(rest, context), context);
    better(after_each_first_ball(game, context, solve), known)
}

/// A wall with bricks above gaps settles at the first hit, and is an ordinary game from there.
fn after_each_first_ball(
    game: &Game,
    context: &Context<'_>,
    solve: impl Fn(&Game) -> Solution,
) -> Solution {
    let kernel = kernel(game.wall(), context.switches);
    let mut best = Solution::new(game.wall().count(), Vec::new(), true, Flags::default());
    let mut all_proved = true;
    for column in 0..game.wall().width() {
        if game.balls() == 0 || best.remaining == 0 {
            break;
        }
        let Some((wall, _)) = kernel.drop_ball(game.wall(), column) else {
            continue;
        };
        if !best.columns.is_empty() && context.stop.is_due() {
            all_proved = false;
            break;
        }
        let mut line = solve(&Game::new(wall, game.balls() - 1).expect("it has fewer balls"));
        line.columns.insert(0, column);
        all_proved &= line.optimal;
        best = better(best, line);
    }
    best.optimal = all_proved || best.remaining == 0;
    best.flags.loose_at_start = true;
    best
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use gridfall_model::bricks::Wall;

    use super::*;
    use crate::stop::Stop;

    /// The first ball leaves two bricks in column 0, and three in either other column.
    fn is_proved(stopped: bool, is_rest_proved: fn(usize) -> bool) -> bool {
        let wall = Wall::from_rows(&[[2, 0, 0], [1, 0, 0], [0, 1, 1]]).unwrap();
        let stop = AtomicBool::new(stopped);
        let context = Context {
            stop: Stop::new(None, Some(&stop)),
            ..Context::default()
        };
        let line = after_each_first_ball(&Game::new(wall, 1).unwrap(), &context, |rest| {
            let bricks = rest.wall().count();
            Solution::new(bricks, Vec::new(), is_rest_proved(bricks), Flags::default())
        });
        assert_eq!((line.remaining, line.columns), (2, vec![0]));
        line.optimal
    }

    #[test]
    fn a_line_is_proved_only_once_every_first_ball_is() {
        assert!(is_proved(false, |_| true));
        assert!(!is_proved(false, |bricks| bricks == 2));
        assert!(!is_proved(true, |_| true));
    }
}
