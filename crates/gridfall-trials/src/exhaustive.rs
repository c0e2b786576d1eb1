//! The engines on every board of a size.

use std::ops::Range;

use gridfall_harness::Oracle;
use gridfall_harness::oracle::{Space, SwitchCode, Trial};
use rayon::prelude::*;

use crate::disagreement::{Disagreement, verify};

/// Spaces of up to so many boards are for `cargo test`, and the rest for a long run.
pub const QUICK_BOARDS: u64 = 70_000;

/// Checks the boards with these numbers on all cores, and counts the cases. Each is solved with the
/// default switches and with one other set, which changes from board to board.
pub fn check(oracle: &Oracle, space: &Space, boards: Range<u64>) -> Result<usize, Disagreement> {
    let others: Vec<SwitchCode> = oracle.each_switch_set().skip(1).collect();
    let check_board = |board: u64| {
        let other = others.get(board as usize % others.len().max(1));
        let cases = space.cases(board, oracle.judge);
        for case in &cases {
            for &switches in [&SwitchCode::default()].into_iter().chain(other) {
                let case = case.clone();
                verify(oracle, &Trial { case, switches })?;
            }
        }
        Ok(cases.len())
    };
    boards.into_par_iter().map(check_board).sum()
}
