//! What a best play does.

use gridfall_harness::{Case, Message, message};

use super::{MESSAGES, to_game};

pub(super) fn tell(case: &Case) -> Message {
    let best = gridfall_solver::bricks::solve(&to_game(case));
    let Some((first, later)) = best.columns.split_first() else {
        return message!("nothing-to-hit");
    };
    let mut columns = vec![message!("first-column", column = first + 1)];
    columns.extend(
        later
            .iter()
            .map(|it| message!("then-column", column = it + 1)),
    );
    let (remaining, count) = (best.remaining, case.grid.count());
    match case.moves.len() - best.columns.len() {
        0 => message!("best-play", columns, remaining, count),
        spare => message!("best-play-early", columns, remaining, count, spare),
    }
}
