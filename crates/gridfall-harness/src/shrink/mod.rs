//! Makes a failing input small, with few runs of the test.
//!
//! Whole items, rows and columns go first, in halves and then in ever smaller pieces. That ends
//! in a local minimum, which random edits and fresh, smaller cases then try to leave. Single
//! values come last: they cost the most runs and do not make the input smaller.
//!
//! The test is an `async` closure only so that the shrinker can pause while somebody else runs it:
//! a hunt's front end, or proptest.

mod candidates;
mod cuts;
mod explore;
mod measures;
mod reduce;
mod simplify;
mod state;
mod steps;

use gridfall_model::Values;

use crate::edit::Editor;
pub(crate) use state::Shrinker;
use state::at_once;
pub use steps::Shrinking;

/// The smallest input found on which `still_fails` holds, starting from one on which it does.
///
/// Every input tested is one that the editor allows. None is tested twice, and none once `spent`,
/// which says what part of the allowed time has gone, reaches 1. If it stays at 0, the result
/// depends only on the input and the test.
pub fn shrink(
    input: Vec<Values>,
    editor: Editor,
    spent: &dyn Fn() -> f64,
    still_fails: &mut dyn FnMut(&[Values]) -> bool,
) -> Vec<Values> {
    let test = async |input: &[Values]| still_fails(input);
    at_once(Shrinker::new(input, editor, spent, test).finish())
}
