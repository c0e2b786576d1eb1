//! Whole inputs, and sets of them that are chosen to break wrong programs.

use crate::{Dice, Puzzle, Recipe, Shape};

/// One input of a test set. Its name does not depend on the seed.
#[derive(Clone, Debug)]
pub struct TestFile<P> {
    /// A number and what the input holds, such as `031-hooks`.
    pub name: String,
    source: Source<P>,
}

#[derive(Clone, Debug)]
enum Source<P> {
    Known(Vec<P>),
    Generated { recipe: Recipe, index: u32 },
}

impl<P: Puzzle> TestFile<P> {
    /// The games that it holds for this seed.
    pub fn games(&self, seed: u32) -> Vec<P> {
        match &self.source {
            Source::Known(games) => games.clone(),
            Source::Generated { recipe, index } => {
                let level = *index as usize + seed as usize % Recipe::LEVELS;
                recipe.at_level(level).file(&mut Dice::seeded(seed, *index))
            }
        }
    }
}

impl Recipe {
    /// The games of one input. Mostly it has as many as it may, since each is one more chance.
    pub fn file<P: Puzzle>(&self, dice: &mut Dice) -> Vec<P> {
        let cases = &self.sizes.cases;
        let count = if dice.chance(75) {
            *cases.end()
        } else {
            dice.size(cases)
        };
        (0..count).map(|_| self.sample(dice).game).collect()
    }

    /// Edge cases first, in up to a third of the files; then each shape, at every size in turn.
    pub fn test_set<P: Puzzle>(&self, count: usize) -> Vec<TestFile<P>> {
        let edges = self.edge_files::<P>();
        // If there is no room for all, a spread keeps both small and large ones.
        let kept = edges.len().min(count.div_ceil(3));
        let known =
            (0..kept).map(|n| ("edge", Source::Known(edges[n * edges.len() / kept].clone())));
        let turns = self.shapes_in_turn(P::SHAPES).into_iter().cycle();
        let generated = turns
            .zip(0..)
            .map(|((name, recipe), index)| (name, Source::Generated { recipe, index }));
        let digits = count.to_string().len().max(3);
        let numbered = (1..=count).zip(known.chain(generated));
        numbered
            .map(|(number, (name, source))| TestFile {
                name: format!("{number:0digits$}-{name}"),
                source,
            })
            .collect()
    }

    /// The known cases that fit. Where a file holds several, they are repeated to fill it, which
    /// puts small after large and the same wall twice: both expose state that is carried over.
    fn edge_files<P: Puzzle>(&self) -> Vec<Vec<P>> {
        let judge = self.judge.filter(|_| self.shape.is_none());
        let mut games = judge.map(P::known_cases).unwrap_or_default();
        games.retain(|game| self.sizes.admits(&game.draft()));
        let cases = *self.sizes.cases.end();
        let fill = |games: &[P]| games.iter().cycle().take(cases).cloned().collect();
        games.chunks(cases).map(fill).collect()
    }

    /// Every shape that fits once, and then the weightier ones again.
    fn shapes_in_turn(&self, all: &'static [Shape]) -> Vec<(&'static str, Recipe)> {
        let shapes = self.shape.map_or(all, std::slice::from_ref);
        let rounds = 0..shapes.iter().map(|shape| shape.weight).max().unwrap_or(0);
        rounds
            .flat_map(|round| shapes.iter().filter(move |shape| shape.weight > round))
            .filter_map(|shape| Some((shape.name, self.shaped(shape)?)))
            .collect()
    }
}
