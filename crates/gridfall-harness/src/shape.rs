//! Named kinds of game.

use gridfall_model::{Grid, Rng, Size, Values};

use crate::sizes::Sizes;

/// A named kind of game that is built on purpose, because noise would seldom make it.
#[derive(Clone, Debug)]
pub struct Shape {
    /// A name in kebab-case.
    #[doc(hidden)]
    pub name: &'static str,
    /// The sizes at which it can be drawn.
    #[doc(hidden)]
    pub sizes: Sizes,
    /// How often it is chosen, relative to the others.
    pub(crate) weight: usize,
    pub(crate) draw: Draw,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Draw {
    Board(fn(&mut Rng, Size) -> Grid),
    Text(fn(&mut Rng, Size) -> String),
    Values(fn(&mut Rng, Size) -> Values),
}

impl Shape {
    /// Whatever the format allows, in many styles: uniform, small, extreme, sorted and repeated
    /// numbers, and boards with common and rare cells.
    pub const NOISE: Shape = Shape::of_values("noise", 2, |_, _| Values::default());

    /// A shape that draws the board, in about the size asked. The rest of the game is noise.
    pub const fn board(
        name: &'static str,
        weight: usize,
        draw: fn(&mut Rng, Size) -> Grid,
    ) -> Shape {
        Shape::new(name, weight, Draw::Board(draw))
    }

    /// A shape that writes the text of a whole game, in about the size asked. It is drawn again if
    /// it breaks a promise.
    pub const fn text(
        name: &'static str,
        weight: usize,
        draw: fn(&mut Rng, Size) -> String,
    ) -> Shape {
        Shape::new(name, weight, Draw::Text(draw))
    }

    /// A shape that draws any of a game's values.
    #[doc(hidden)]
    pub const fn of_values(
        name: &'static str,
        weight: usize,
        draw: fn(&mut Rng, Size) -> Values,
    ) -> Shape {
        Shape::new(name, weight, Draw::Values(draw))
    }

    /// The same, only for boards of at least so many columns and rows.
    pub const fn at_least(self, width: usize, height: usize) -> Shape {
        self.within(Sizes::boards(width..=usize::MAX, height..=usize::MAX))
    }

    /// The same, only at these sizes.
    #[doc(hidden)]
    pub const fn within(self, sizes: Sizes) -> Shape {
        Shape { sizes, ..self }
    }

    const fn new(name: &'static str, weight: usize, draw: Draw) -> Shape {
        Shape {
            name,
            sizes: Sizes::ANY,
            weight,
            draw,
        }
    }
}
