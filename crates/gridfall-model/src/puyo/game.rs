use std::fmt;

use super::field::Field;

/// A field, which plays itself: there are no moves. It prints as the judge's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    field: Field,
}

impl Game {
    /// The game that starts from `field`.
    pub fn new(field: Field) -> Game {
        Game { field }
    }

    /// The field before the first step.
    pub fn field(&self) -> &Field {
        &self.field
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.field.fmt(f)
    }
}
