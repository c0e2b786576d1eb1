//! Random cases, by shape and size.

use std::ops::RangeInclusive;

use crate::{Case, Dice, Grid, Judge, Puzzle, Sides, Sizes};

/// The size of one case.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// Its moves.
    pub moves: usize,
}

/// A named kind of board.
#[derive(Debug)]
pub struct Shape {
    /// A name in kebab-case, which the puzzle's message `shape-NAME` describes.
    pub name: &'static str,
    /// The sizes at which it can be drawn.
    pub sizes: Sizes,
    /// How often it is chosen, relative to the others.
    pub(crate) weight: usize,
    draw: fn(&mut Dice, Size) -> Grid,
}

impl Shape {
    /// A shape that `draw` draws at any of `sizes`.
    pub const fn new(
        name: &'static str,
        sizes: Sizes,
        weight: usize,
        draw: fn(&mut Dice, Size) -> Grid,
    ) -> Shape {
        Shape {
            name,
            sizes,
            weight,
            draw,
        }
    }
}

/// A generated case.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The name of its shape.
    pub shape: &'static str,
    /// The case.
    pub case: Case,
}

/// What to generate.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub(crate) puzzle: &'static dyn Puzzle,
    pub(crate) judge: Option<&'static Judge>,
    pub(crate) sizes: Sizes,
    pub(crate) shape: Option<&'static Shape>,
}

impl Recipe {
    /// The number of steps from the smallest boards to the largest.
    pub const LEVELS: usize = 7;

    /// Cases of every shape and size that a judge could give.
    pub fn legal(judge: &'static Judge) -> Recipe {
        Recipe {
            judge: Some(judge),
            ..Recipe::beyond_promises(judge.puzzle, judge.sizes.clone())
        }
    }

    /// Cases that need keep no promise. The sizes must be within the model's limits.
    pub fn beyond_promises(puzzle: &'static dyn Puzzle, sizes: Sizes) -> Recipe {
        Recipe {
            puzzle,
            judge: None,
            sizes,
            shape: None,
        }
    }

    /// Only those of these sizes, if there are any.
    pub fn sized(&self, sizes: &Sizes) -> Option<Recipe> {
        let sizes = self.sizes_within(sizes)?;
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

    /// One case.
    pub fn sample(&self, dice: &mut Dice) -> Sample {
        let (shape, sizes) = self.choose_shape(dice);
        let (fewest, most) = (*sizes.moves.start(), *sizes.moves.end());
        let width = dice.size(&sizes.width);
        let size = Size {
            width,
            height: match self.puzzle.edits.sides {
                Sides::Square => width,
                Sides::Free | Sides::Fixed => dice.size(&sizes.height),
            },
            // Later moves can wipe out the traces of a mistake, so short games matter.
            moves: if dice.chance(40) {
                dice.between(fewest, most.min(fewest + 3))
            } else {
                dice.size(&sizes.moves)
            },
        };
        let drawn = Case::new((shape.draw)(dice, size), vec![0; size.moves]);
        Sample {
            shape: shape.name,
            case: self.puzzle.finish(drawn, self.judge, dice),
        }
    }

    /// The shapes that it may draw, if they fit.
    pub(crate) fn shapes(&self) -> &'static [Shape] {
        (self.shape).map_or(self.puzzle.shapes, std::slice::from_ref)
    }

    fn choose_shape(&self, dice: &mut Dice) -> (&'static Shape, Sizes) {
        let shapes = self.shapes().iter();
        let mut fitting = shapes.filter_map(|it| Some((it, self.sizes_within(&it.sizes)?)));
        let ticket = dice.below(fitting.clone().map(|(shape, _)| shape.weight).sum());
        let mut sold = 0;
        let winner = fitting.find(|(shape, _)| {
            sold += shape.weight;
            sold > ticket
        });
        winner.expect("the first shape fits every size")
    }

    fn sizes_within(&self, other: &Sizes) -> Option<Sizes> {
        let sizes = self.sizes.and(other)?;
        match self.puzzle.edits.sides {
            Sides::Square => sizes.and(&Sizes::boards(sizes.height.clone(), sizes.width.clone())),
            Sides::Free | Sides::Fixed => Some(sizes),
        }
    }
}
