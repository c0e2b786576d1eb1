//! Random cases, by shape and size.

use std::ops::RangeInclusive;

use gridfall_model::{Fitting, Rng, Size, Values};

use crate::edit::{Editor, Sides};
use crate::judge::Judge;
use crate::shape::{Draw, Shape};
use crate::sizes::Sizes;

/// After so many draws that break a promise, the sizes are halved: narrow promises are kept by
/// chance only in small games.
const DRAWS_PER_SIZE: usize = 12;
/// If so many draws all break a promise, a hunt would spend all its time on drawing.
const MOST_DRAWS: usize = 20_000;
/// Up to so many moves are cheap even on a small board, so [`Generator::at_level`] keeps them.
const FEW_MOVES: usize = 100;

/// A generated case.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The name of its shape.
    pub shape: &'static str,
    /// The case.
    pub case: Values,
}

/// Draws cases of some sizes and shapes.
#[derive(Clone, Debug)]
pub struct Generator {
    /// The judge, and whether its promises are kept.
    pub editor: Editor,
    /// The sizes that it draws.
    pub sizes: Sizes,
    /// The most for any count but the first.
    other_counts: usize,
    pub(crate) shape: Option<&'static Shape>,
}

impl Generator {
    /// The number of steps from the smallest cases to the largest.
    pub const LEVELS: usize = 7;

    /// Cases of every shape and size that a judge could give.
    pub fn legal(judge: &'static Judge) -> Generator {
        let editor = Editor::new(judge, true);
        let largest = judge.largest;
        let playable = Sizes::boards(1..=largest, 1..=largest).with_moves(0..=largest);
        Generator {
            sizes: editor.sizes.nearest(&playable),
            editor,
            other_counts: largest,
            shape: None,
        }
    }

    /// Cases that need keep no promise. The sizes must be readable.
    pub fn beyond_promises(judge: &'static Judge, sizes: Sizes) -> Generator {
        Generator {
            editor: Editor::new(judge, false),
            other_counts: *sizes.moves.end(),
            sizes,
            shape: None,
        }
    }

    /// Only those whose sizes are nearest to these.
    pub fn near(&self, sizes: &Sizes) -> Generator {
        Generator {
            sizes: self.sizes.nearest(sizes),
            // A graph, for one, has some more edges than vertices.
            other_counts: self.other_counts.min(sizes.moves.end().saturating_mul(2)),
            ..self.clone()
        }
    }

    /// Only those of these sizes, if there are any.
    pub fn sized(&self, sizes: &Sizes) -> Option<Generator> {
        let mut sizes = self.sizes_within(sizes)?;
        // A size between two steps is fitted to the lower, so each range has to start on one.
        let legal = &self.editor.sizes;
        let ranges = [
            (&mut sizes.width, &legal.width),
            (&mut sizes.height, &legal.height),
            (&mut sizes.moves, &legal.moves),
        ];
        for ((range, legal), step) in ranges.into_iter().zip(self.editor.steps) {
            let is_on_step = |size: &usize| size.abs_diff(*legal.start()).is_multiple_of(step);
            *range = range.clone().find(is_on_step)?..=*range.end();
        }
        Some(self.near(&sizes))
    }

    /// Only those of one shape, if it suits the sizes.
    pub fn shaped(&self, shape: &'static Shape) -> Option<Generator> {
        Some(Generator {
            sizes: self.sizes_within(&shape.sizes)?,
            shape: Some(shape),
            ..self.clone()
        })
    }

    /// Only cases up to some size: a few cells a side at level 0, and any size at the last level
    /// but one. The last has only the largest, and after it the levels start again.
    pub fn at_level(&self, level: usize) -> Generator {
        let level = level % Generator::LEVELS;
        // The level at which every size can come up.
        let whole = Generator::LEVELS - 2;
        // Even level 0 has the four lowest values of a range.
        let narrow = |range: &RangeInclusive<usize>, most: usize| {
            if level > whole {
                return *range.end()..=*range.end();
            }
            *range.start()..=most.saturating_add(range.start() + 3).min(*range.end())
        };
        // A side grows with the square of the level, so that most levels have small boards.
        let side = |range: &RangeInclusive<usize>| {
            let span = (range.end() - range.start()).saturating_sub(3);
            narrow(range, span * level.pow(2) / whole.pow(2))
        };
        // Counts go up to hundreds of thousands, so they grow by a factor and not by a step.
        let count = if level < whole {
            5_usize.pow(level as u32)
        } else {
            usize::MAX
        };
        let mut generator = self.clone();
        generator.sizes.width = side(&self.sizes.width);
        generator.sizes.height = side(&self.sizes.height);
        generator.other_counts = self.other_counts.min(count.saturating_add(3));
        if self.editor.sides == Sides::Absent || *self.sizes.moves.end() > FEW_MOVES {
            generator.sizes.moves = narrow(&self.sizes.moves, count);
        }
        generator
    }

    /// One case. Where promises are narrow, it may be smaller than was asked.
    pub fn sample(&self, rng: &mut Rng) -> Sample {
        let sample = self.try_sample(MOST_DRAWS, rng);
        sample.unwrap_or_else(|| {
            let name = self.editor.judge.name;
            panic!("no drawn game of {name} keeps its promises: give it a `repair` or a shape")
        })
    }

    /// Whether [`sample`](Generator::sample) finds a case. Sizes within a judge's limits can still
    /// be too small for what it promises, such as three pieces inside a border.
    pub fn has_cases(&self) -> bool {
        let rng = &mut Rng::seeded(0, 0);
        self.try_sample(MOST_DRAWS, rng).is_some()
    }

    /// One case, unless so many draws all break a promise.
    pub fn try_sample(&self, draws: usize, rng: &mut Rng) -> Option<Sample> {
        (0..draws).find_map(|draw| {
            let (shape, sizes) = self.choose_shape(rng);
            let Size {
                width,
                height,
                moves,
                ..
            } = self.choose_size(&sizes, rng);
            // After the smallest sizes, the largest get another chance.
            let halvings = draw / DRAWS_PER_SIZE % 20;
            // Halving stops two above the least size, where there is still some choice.
            let halved = |size: usize, legal: &RangeInclusive<usize>| {
                (size >> halvings).max(size.min(legal.start() + 2))
            };
            let legal = &self.editor.sizes;
            let size = Size::new(
                halved(width, &legal.width),
                halved(height, &legal.height),
                halved(moves, &legal.moves),
            );
            let values = self.draw(shape, size, rng);
            let fitting = Fitting {
                legal_only: self.editor.legal_only,
                rng: Some(rng),
                size,
                // The other counts are halved only once smaller sizes have not helped.
                most: self.other_counts >> halvings.saturating_sub(4),
                ..Fitting::default()
            };
            Some(Sample {
                shape: shape.name,
                case: self.editor.judge.fit(&values, fitting)?,
            })
        })
    }

    /// The case that a fuzzer's bytes stand for. Most are small, as those are quick and fail as
    /// often.
    pub fn mostly_small(&self, rng: &mut Rng) -> Values {
        let level = rng.few(0, Generator::LEVELS - 1);
        self.at_level(level).sample(rng).case
    }

    /// The shapes that it may draw, if they suit the sizes.
    pub(crate) fn shapes(&self) -> &'static [Shape] {
        self.shape
            .map_or(self.editor.judge.shapes, std::slice::from_ref)
    }

    fn draw(&self, shape: &Shape, size: Size, rng: &mut Rng) -> Values {
        let judge = self.editor.judge;
        match shape.draw {
            Draw::Board(draw) => {
                (judge.hooks.finish)(draw(rng, size), size, self.editor.legal_only, rng)
            }
            Draw::Text(draw) => judge.case_of_text(&draw(rng, size)),
            Draw::Values(draw) => draw(rng, size),
        }
    }

    fn choose_size(&self, sizes: &Sizes, rng: &mut Rng) -> Size {
        let width = rng.size(&sizes.width);
        let height = match self.editor.sides {
            Sides::Square => width,
            _ => rng.size(&sizes.height),
        };
        let fewest = *sizes.moves.start();
        // Later moves can wipe out the traces of a mistake, so short games matter.
        let moves = if rng.chance(40) {
            rng.between(fewest, (fewest + 3).min(*sizes.moves.end()))
        } else {
            rng.size(&sizes.moves)
        };
        Size::new(width, height, moves)
    }

    fn choose_shape(&self, rng: &mut Rng) -> (&'static Shape, Sizes) {
        let shapes = self.shapes().iter();
        let mut suitable =
            shapes.filter_map(|shape| Some((shape, self.sizes_within(&shape.sizes)?)));
        let chosen = rng.below(suitable.clone().map(|(shape, _)| shape.weight).sum());
        let mut passed = 0;
        let found = suitable.find(|(shape, _)| {
            passed += shape.weight;
            passed > chosen
        });
        found.expect("the first shape suits every size")
    }

    fn sizes_within(&self, other: &Sizes) -> Option<Sizes> {
        let sizes = self.sizes.and(other)?;
        match self.editor.sides {
            Sides::Square => sizes.and(&Sizes::boards(sizes.height.clone(), sizes.width.clone())),
            _ => Some(sizes),
        }
    }
}

impl Judge {
    /// A case of these widths, heights and numbers of moves, which need keep no promise.
    pub fn any_case(
        &'static self,
        [width, height, moves]: [RangeInclusive<usize>; 3],
        rng: &mut Rng,
    ) -> Values {
        let sizes = Sizes::boards(width, height).with_moves(moves);
        Generator::beyond_promises(self, sizes).sample(rng).case
    }

    /// A small legal case.
    pub fn tiny_case(&'static self) -> Values {
        let drawn = || {
            Generator::legal(self)
                .at_level(0)
                .sample(&mut Rng::seeded(0, 0))
                .case
        };
        self.known_cases().into_iter().next().unwrap_or_else(drawn)
    }
}
