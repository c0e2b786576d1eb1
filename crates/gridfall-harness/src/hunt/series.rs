//! A numbered series of cases, each of which follows from a small choice.
//!
//! Choosing well takes several times as long as drawing. So the choices of a judge's fixed set are
//! made once, kept as text beside its puzzle, and only followed when a program is judged.

use std::collections::HashMap;
use std::fmt;

use gridfall_model::Rng;

use crate::edit::Edit;
use crate::generate::{Generator, Sample};
use crate::judge::Judge;

/// Which case comes next. It is written as `2`, or with its parent as `2:57`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// Which of the place's random streams draws it.
    pub stream: usize,
    /// The place of the earlier case of which it is a mutant.
    pub parent: Option<usize>,
}

/// The legal cases of one class of size.
pub(super) struct Series {
    pub generator: Generator,
    seed: u32,
    /// How many cases there have been.
    pub length: usize,
    /// The earlier cases that may have mutants, by their places.
    parents: HashMap<usize, Sample>,
}

impl Series {
    pub(super) fn new(judge: &'static Judge, class_index: usize, seed: u32) -> Series {
        let class = &judge.classes[class_index];
        let mut generator = Generator::legal(judge).near(&class.sizes);
        generator.shape = judge
            .shapes
            .iter()
            .find(|shape| Some(shape.name) == class.shape);
        // Each class gets a seed of its own.
        let seed = Rng::seeded(seed, class_index as u32).between(0, u32::MAX as usize) as u32;
        Series {
            generator,
            seed,
            length: 0,
            parents: HashMap::new(),
        }
    }

    /// The case that a choice leads to. Where its mutant is not legal, one is drawn afresh.
    pub(super) fn candidate(&self, choice: Choice) -> Sample {
        let rng = &mut Rng::seeded(
            self.seed.wrapping_add(choice.stream as u32),
            self.length as u32,
        );
        let parent = choice.parent.and_then(|place| self.parents.get(&place));
        let mutant = parent.and_then(|parent| self.mutant(parent, rng));
        mutant.unwrap_or_else(|| self.generator.sample(rng))
    }

    /// Fills the next place.
    pub(super) fn push(&mut self, sample: &Sample, may_be_parent: bool) {
        if may_be_parent {
            self.parents.insert(self.length, sample.clone());
        }
        self.length += 1;
    }

    fn mutant(&self, parent: &Sample, rng: &mut Rng) -> Option<Sample> {
        let editor = &self.generator.editor;
        let mut edit = Edit::from(parent.case.clone());
        for _ in 0..rng.few(1, 4) {
            editor.mutate(&mut edit, rng);
        }
        let case = editor.apply(&edit, rng)?;
        let shape = parent.shape;
        editor
            .admits(&self.generator.sizes, &case)
            .then_some(Sample { shape, case })
    }
}

impl Choice {
    pub(super) fn read(text: &str) -> Option<Choice> {
        let mut numbers = text.split(':').flat_map(str::parse);
        Some(Choice {
            stream: numbers.next()?,
            parent: numbers.next(),
        })
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.parent {
            Some(parent) => write!(f, "{}:{parent}", self.stream),
            None => write!(f, "{}", self.stream),
        }
    }
}
