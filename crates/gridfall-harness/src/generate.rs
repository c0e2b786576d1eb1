//! Random games, by shape and size.

use std::ops::RangeInclusive;

use crate::draft::Grid;
use crate::{Dice, Judge, Puzzle, Sizes};

/// The size of one game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) moves: usize,
}

/// A named kind of board.
#[derive(Debug)]
pub struct Shape {
    /// A name in kebab-case.
    pub name: &'static str,
    /// What it looks like, in a few words.
    pub about: &'static str,
    /// The sizes at which it can be drawn.
    pub sizes: Sizes,
    /// How often it is chosen, relative to the others.
    pub(crate) weight: usize,
    pub(crate) draw: fn(&mut Dice, Size) -> Grid,
}

impl Shape {
    pub(crate) const fn new(
        name: &'static str,
        about: &'static str,
        sizes: Sizes,
        weight: usize,
        draw: fn(&mut Dice, Size) -> Grid,
    ) -> Shape {
        Shape {
            name,
            about,
            sizes,
            weight,
            draw,
        }
    }
}

/// A generated game.
#[derive(Clone, Debug)]
pub struct Sample<P> {
    /// The name of its shape.
    pub shape: &'static str,
    /// The game.
    pub game: P,
}

/// What to generate.
///
/// ```
/// use gridfall_harness::{Dice, Judge, Puzzle, Recipe};
/// use gridfall_model::bricks::Game;
///
/// // Ever larger walls, and then small ones again.
/// for index in 0..20 {
///     let recipe = Recipe::legal(Judge::Bricks).at_level(index as usize);
///     let game: Game = recipe.sample(&mut Dice::seeded(7, index)).game;
///     assert!(Game::is_legal(&[game], Judge::Bricks));
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) judge: Option<Judge>,
    pub(crate) sizes: Sizes,
    pub(crate) shape: Option<&'static Shape>,
}

impl Recipe {
    /// The number of steps from the smallest boards to the largest.
    pub const LEVELS: usize = 7;

    /// Games of every shape and size that a judge could give.
    pub fn legal(judge: Judge) -> Recipe {
        Recipe {
            judge: Some(judge),
            ..Recipe::unruly(Sizes::of(judge))
        }
    }

    /// Games that need keep no promise. The sizes must be within the model's limits.
    pub fn unruly(sizes: Sizes) -> Recipe {
        let (judge, shape) = (None, None);
        Recipe {
            judge,
            sizes,
            shape,
        }
    }

    /// Only those of these sizes, if there are any.
    pub fn sized(&self, sizes: &Sizes) -> Option<Recipe> {
        let sizes = self.sizes.and(sizes)?;
        Some(Recipe { sizes, ..*self })
    }

    /// Only those of one shape, if it fits the sizes.
    pub fn shaped(&self, shape: &'static Shape) -> Option<Recipe> {
        Some(Recipe {
            shape: Some(shape),
            ..self.sized(&shape.sizes)?
        })
    }

    /// Only boards up to some size: a few cells a side at level 0, and any size at the last level
    /// but one. The last has only the largest boards, and after it the levels start again.
    pub fn at_level(&self, level: usize) -> Recipe {
        let (level, whole) = (level % Recipe::LEVELS, Recipe::LEVELS - 2);
        let narrow = |range: &RangeInclusive<usize>| {
            let (low, high) = (*range.start(), *range.end());
            if level > whole {
                return high..=high;
            }
            let least = high.min(low + 3);
            low..=least + (high - least) * level.pow(2) / whole.pow(2)
        };
        let mut recipe = self.clone();
        recipe.sizes.width = narrow(&self.sizes.width);
        recipe.sizes.height = narrow(&self.sizes.height);
        recipe
    }

    /// One game.
    pub fn sample<P: Puzzle>(&self, dice: &mut Dice) -> Sample<P> {
        let (shape, sizes) = self.choose_shape(P::SHAPES, dice);
        let (fewest, most) = (*sizes.moves.start(), *sizes.moves.end());
        let size = Size {
            width: dice.size(&sizes.width),
            height: dice.size(&sizes.height),
            // Later moves can wipe out the traces of a mistake, so short games matter.
            moves: if dice.chance(40) {
                dice.between(fewest, most.min(fewest + 3))
            } else {
                dice.size(&sizes.moves)
            },
        };
        let grid = (shape.draw)(dice, size);
        Sample {
            shape: shape.name,
            game: P::from_drawing(grid, size.moves, self.judge, dice),
        }
    }

    fn choose_shape(&self, all: &'static [Shape], dice: &mut Dice) -> (&'static Shape, Sizes) {
        let mut tickets = Vec::new();
        for shape in self.shape.map_or(all, std::slice::from_ref) {
            if let Some(sizes) = self.sizes.and(&shape.sizes) {
                tickets.extend(std::iter::repeat_n((shape, sizes), shape.weight));
            }
        }
        tickets.swap_remove(dice.below(tickets.len()))
    }
}
