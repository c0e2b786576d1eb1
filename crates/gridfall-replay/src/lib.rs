//! Draws a [`Replay`] as text or as a page, for any puzzle.
//!
//! [`plain`] frames, the terminal `viewer` and a [`page`] all draw the same list of frames. None of
//! them knows a rule: they take away, move and change the cells that a frame names. The player in
//! the folder `page/` draws the JSON of [`data`], in a page of its own or inside another.
//!
//! **Internal to gridfall.** Anything here may change in any release.

pub mod data;
pub mod page;
mod picture;
mod skin;
mod text;
#[cfg(feature = "viewer")]
pub mod viewer;

use gridfall_harness::frames::{Line, Mover, Replay};
use gridfall_harness::{Catalogue, Locale, catalogue, message};

pub use text::plain;

static MESSAGES: Catalogue = catalogue!("../messages");

/// Without one, a replay is its captions alone.
fn has_board(replay: &Replay) -> bool {
    !replay.start.cells.is_empty()
}

/// Who chose a line's moves, if anybody did.
fn name_of(line: &Line, locale: Locale) -> Option<String> {
    let name = match line.mover {
        Mover::Nobody => return None,
        Mover::User => message!("line-user"),
        Mover::Best => message!("line-best"),
        Mover::BestFound => message!("line-best-found"),
    };
    Some(name.text(locale))
}
