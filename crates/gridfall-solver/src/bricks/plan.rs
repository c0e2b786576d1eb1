//! Turns any game into searches on settled walls.

use gridfall_model::bricks::{Flags, Game};

use super::kernel::kernel;
use super::search::{Context, Line};

/// A line after little work, which for most games is already proved best.
pub(super) fn quick_search(game: &Game, context: &Context<'_>) -> (Line, Flags) {
    let mut flags = Flags::default();
    let line = kernel(game.wall(), context.switches)
        .quick_search(game, context)
        .unwrap_or_else(|| {
            flags.loose_at_start = true;
            after_each_first_ball(game, context, |rest| quick_search(rest, context).0)
        });
    (line, flags)
}

/// Improves on what [`quick_search`] found until it is proved best, or until told to stop.
pub(super) fn prove(game: &Game, (known, flags): (Line, Flags), context: &Context<'_>) -> Line {
    if known.optimal || context.watch.should_stop() {
        return known;
    }
    let solve =
        |game: &Game, context: &Context<'_>| prove(game, quick_search(game, context), context);
    if !flags.loose_at_start {
        return kernel(game.wall(), context.switches).prove(game, known, context);
    }
    let line = after_each_first_ball(game, context, |rest| solve(rest, context));
    line.or_better(known)
}

/// A wall with bricks above gaps settles at the first hit, and is an ordinary game from there.
fn after_each_first_ball(
    game: &Game,
    context: &Context<'_>,
    solve: impl Fn(&Game) -> Line,
) -> Line {
    let mut best = Line {
        remaining: game.wall().count(),
        columns: Vec::new(),
        optimal: true,
    };
    let Some(balls) = game.balls().checked_sub(1) else {
        return best;
    };
    let kernel = kernel(game.wall(), context.switches);
    let mut optimal = true;
    for column in 0..game.wall().width() {
        let Some((wall, _)) = kernel.drop_ball(game.wall(), column) else {
            continue;
        };
        if !best.columns.is_empty() && context.watch.should_stop() {
            return Line {
                optimal: false,
                ..best
            };
        }
        let mut line = solve(&Game::new(wall, balls).expect("fewer balls than the game"));
        line.columns.insert(0, column);
        if line.remaining == 0 {
            return line;
        }
        optimal &= line.optimal;
        best = best.or_better(line);
    }
    Line { optimal, ..best }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use gridfall_model::bricks::Wall;

    use super::*;
    use crate::bricks::watch::Watch;
    use crate::stop::Stop;

    /// The first ball leaves two bricks in column 0, and three in either other column.
    fn is_proved(stopped: bool, is_rest_proved: fn(usize) -> bool) -> bool {
        let wall = Wall::from_rows(&[[2, 0, 0], [1, 0, 0], [0, 1, 1]]).unwrap();
        let stop = AtomicBool::new(stopped);
        let context = Context {
            watch: Watch {
                stop: Stop::new(None, Some(&stop)),
                ..Watch::default()
            },
            ..Context::default()
        };
        let line = after_each_first_ball(&Game::new(wall, 1).unwrap(), &context, |rest| Line {
            remaining: rest.wall().count(),
            columns: Vec::new(),
            optimal: is_rest_proved(rest.wall().count()),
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
