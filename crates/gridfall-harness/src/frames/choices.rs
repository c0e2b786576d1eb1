//! What the user asks of a replay.

use std::time::Duration;

use gridfall_model::{Message, Trace, Values, message};
use serde::Serialize;

use crate::messages::MESSAGES;

/// What to show. The default is the first case and a best line, however long that takes to find.
#[derive(Clone, Copy, Default)]
pub struct Choices<'a> {
    /// The case, from 1, as the user typed it.
    pub case: Option<usize>,
    /// The user's own moves, as typed and split at commas. They may be fewer than the game has.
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
    /// To be called from a solver's progress callback.
    pub fn tick(&self) {
        if let Some(listener) = self.on_progress {
            listener();
        }
    }
}

/// The moves that a user may make, from which a page can make buttons.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Menu {
    /// Each move as [`Choices::moves`] takes it, such as `3` or `left`.
    pub names: Vec<String>,
    /// Other words for the moves, each with its move's place among the names.
    #[serde(skip)]
    pub synonyms: &'static [(&'static str, usize)],
    /// Whether they are the board's columns from the left, so that a click on a cell picks one.
    pub are_columns: bool,
    /// How many moves the game has.
    pub most: usize,
}

impl Menu {
    /// The menu of a game of so many moves, which go left, right, up or down by these names.
    pub fn of_directions(names: [&str; 4], most: usize) -> Menu {
        Menu {
            names: names.map(str::to_owned).into(),
            synonyms: &[
                ("왼쪽", 0),
                ("좌", 0),
                ("오른쪽", 1),
                ("우", 1),
                ("위", 2),
                ("상", 2),
                ("아래", 3),
                ("하", 3),
            ],
            are_columns: false,
            most,
        }
    }

    /// The places in the menu of some typed moves. A word may be cut short, and be in any case.
    pub(super) fn read(&self, typed: &[String]) -> Result<Vec<usize>, Message> {
        if typed.len() > self.most {
            return Err(message!(
                "too-many-moves",
                listed = typed.len(),
                most = self.most
            ));
        }
        typed.iter().map(|typed| self.place_of(typed)).collect()
    }

    fn place_of(&self, typed: &str) -> Result<usize, Message> {
        let word = typed.trim().to_lowercase();
        if let Some(&(_, place)) = self.synonyms.iter().find(|(synonym, _)| *synonym == word) {
            return Ok(place);
        }
        let is_meant = |name: &String| match word.parse::<usize>() {
            Ok(number) => *name == number.to_string(),
            Err(_) => !word.is_empty() && name.starts_with(&word),
        };
        match self.names.iter().position(is_meant) {
            Some(place) => Ok(place),
            None if self.are_columns => {
                Err(message!("no-such-column", typed, width = self.names.len()))
            }
            None => Err(message!(
                "no-such-move",
                typed,
                names = self.names.join(", ")
            )),
        }
    }
}

/// A puzzle in which the player chooses the moves. A move is its place in the menu.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// The moves of a case.
    pub menu: fn(&Values) -> Menu,
    /// A best line, and whether it is proved best.
    pub best: fn(&Values, &Choices) -> (Vec<usize>, bool),
    /// Records a line, and gives the answer that it would make. Its step `end` names the moves and
    /// their result.
    pub follow: fn(&Values, &[usize], &mut Trace) -> String,
}
