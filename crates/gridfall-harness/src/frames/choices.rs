//! What the user asks of a story.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::MESSAGES;
use crate::{Message, message};

/// What to show. The default is the first case and a best line, however long that takes to find.
#[derive(Clone, Copy, Default)]
pub struct Choices<'a> {
    /// The case, from 1, as the user typed it. See [`pick_case`](Choices::pick_case).
    pub case: Option<usize>,
    /// The user's own moves, as typed and split at commas. A puzzle with choices reads them, and
    /// refuses one that is no move, or more than the game has. Fewer are fine, and so are none.
    pub moves: Option<&'a [String]>,
    /// How long the search for a best line may take, on every core. Without a budget it must use no
    /// clock and only the calling thread, as a browser has neither.
    pub budget: Option<Duration>,
    /// Hears now and then that a search is going on. The listener has the clock, and judges
    /// whether it is slow. See [`tick`](Choices::tick).
    pub on_progress: Option<&'a (dyn Fn() + Sync)>,
    /// Whether the best line must be the reference's. Snapshots ask for that, so that they stay as
    /// they are when the fast solver comes to prefer another line that is as good.
    pub follow_reference: bool,
}

impl Choices<'_> {
    /// The case that is asked for, of all that the input has.
    pub fn pick_case<'c, T>(&self, all: &'c [T]) -> Result<&'c T, Message> {
        let (case, cases) = (self.case.unwrap_or(1), all.len());
        let picked = case.checked_sub(1).and_then(|index| all.get(index));
        picked.ok_or_else(|| message!("no-such-case", case, cases))
    }

    /// For a puzzle whose input is one game: refuses any case but the first.
    pub fn refuse_other_cases(&self) -> Result<(), Message> {
        self.pick_case(&[()]).copied()
    }

    /// For a puzzle with no choices: refuses the user's own moves.
    pub fn refuse_moves(&self) -> Result<(), Message> {
        self.moves.map_or(Ok(()), |_| Err(message!("no-choices")))
    }

    /// To be called from a solver's progress callback.
    pub fn tick(&self) {
        if let Some(listener) = self.on_progress {
            listener();
        }
    }
}

impl fmt::Debug for Choices<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Choices"))
            .field("case", &self.case)
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}

/// The moves that a user may make, from which a page can make buttons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Menu {
    /// Each move as [`Choices::moves`] takes it, such as `3` or `left`.
    pub names: Vec<String>,
    /// Whether they are the board's columns from the left, so that a click on a cell picks one.
    pub are_columns: bool,
    /// How many moves the game has.
    pub most: usize,
}
