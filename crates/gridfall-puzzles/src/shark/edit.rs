//! Makes games of drawn boards, and offers the shrinker shorter games.

use gridfall_harness::{Grid, Rng, Size, Values};
use gridfall_model::limits::MAX_COLOURS;

use super::cells::{BLACK, COLOURS, EMPTY, colours_used, is_coloured};
use super::rule::rounds;

/// Shapes favour the first colours. Here any colour gets its turn, and M may be above them all.
pub(super) fn finish(mut board: Grid, _: Size, legal_only: bool, rng: &mut Rng) -> Values {
    let used = colours_used(&board);
    let mut count = match legal_only {
        false if rng.chance(25) => rng.often_at_edge(used, MAX_COLOURS),
        _ if rng.chance(60) => used,
        _ => rng.between(used, COLOURS),
    };
    let mut colours: Vec<u8> = (1..EMPTY)
        .filter(|&value| is_coloured(value))
        .take(count)
        .collect();
    for index in 0..used {
        colours.swap(index, rng.often_at_edge(index, count - 1));
    }
    for value in &mut board.cells {
        if is_coloured(*value) {
            *value = colours[usize::from(*value) - 1];
        }
    }
    if !legal_only && rng.chance(10) {
        count = rng.below(count);
    }
    Values::from(board).with_number(count)
}

/// The board after some rounds, the last first. An input has no empty cell, so black blocks take
/// their place: that keeps the next choice as it was, if not the falls after it.
pub(super) fn shorter_games(case: &Values) -> Vec<Values> {
    let rounds = rounds(case.board());
    let count = rounds.len();
    let mut shorter = Vec::new();
    for (played, mut round) in rounds.into_iter().enumerate().skip(1).rev() {
        // The first rounds, and then those that leave 1, 2, 4 and so on: few candidates for a long
        // game.
        if played <= 2 || (count - played).is_power_of_two() {
            for value in &mut round.board.cells {
                if *value == EMPTY {
                    *value = BLACK;
                }
            }
            shorter.push(case.with_board(round.board));
        }
    }
    shorter
}
