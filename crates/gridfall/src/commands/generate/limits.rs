//! The options that narrow what is generated.

use std::ops::RangeInclusive;

use gridfall_harness::{Judge, Recipe, Shape, Sizes};

use crate::outcome::Failure;

type Range = RangeInclusive<usize>;

#[derive(Debug, clap::Args)]
pub(super) struct Limits {
    /// Only this kind of board
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Columns of a board: a number, or a range such as 3-8
    #[arg(long, visible_alias = "columns", value_name = "N", value_parser = parse_range)]
    width: Option<Range>,
    /// Rows of a board: a number or a range
    #[arg(long, visible_alias = "rows", value_name = "N", value_parser = parse_range)]
    height: Option<Range>,
    /// Throws or balls of a game: a number or a range
    #[arg(long, visible_aliases = ["throws", "balls"], value_name = "N", value_parser = parse_range)]
    moves: Option<Range>,
    /// Cases in a bricks input: a number or a range
    #[arg(long, value_name = "N", value_parser = parse_range)]
    cases: Option<Range>,
}

impl Limits {
    pub(super) fn recipe(&self, judge: Judge, shapes: &'static [Shape]) -> Result<Recipe, Failure> {
        let legal = Sizes::of(judge);
        let within = |option: &str, asked: &Option<Range>, allowed: &Range| match asked {
            None => Ok(allowed.clone()),
            Some(asked) if allowed.contains(asked.start()) && allowed.contains(asked.end()) => {
                Ok(asked.clone())
            }
            Some(asked) => Err(Failure::new(format_args!(
                "{option} is {}, but the {judge} judge gives {}",
                in_words(asked),
                in_words(allowed)
            ))),
        };
        let sizes = Sizes {
            width: within("--width", &self.width, &legal.width)?,
            height: within("--height", &self.height, &legal.height)?,
            moves: within("--moves", &self.moves, &legal.moves)?,
            cases: within("--cases", &self.cases, &legal.cases)?,
        };
        let recipe = Recipe::legal(judge)
            .sized(&sizes)
            .expect("the sizes are legal");
        let Some(name) = &self.shape else {
            return Ok(recipe);
        };
        let shape = find_shape(name, judge, shapes)?;
        recipe.shaped(shape).ok_or_else(|| {
            let fits = legal
                .and(&shape.sizes)
                .expect("every shape has a legal size");
            let [width, height, moves] = [&fits.width, &fits.height, &fits.moves].map(in_words);
            Failure::new(format_args!(
                "the shape {name} needs a width of {width}, a height of {height} and {moves} moves"
            ))
        })
    }
}

fn find_shape(
    name: &str,
    judge: Judge,
    shapes: &'static [Shape],
) -> Result<&'static Shape, Failure> {
    shapes
        .iter()
        .find(|shape| shape.name == name)
        .ok_or_else(|| {
            let names: Vec<&str> = shapes.iter().map(|shape| shape.name).collect();
            Failure::new(format_args!(
                "{judge} has no shape {name:?}; it has {}",
                names.join(", ")
            ))
        })
}

fn parse_range(text: &str) -> Result<Range, &'static str> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    match (low.parse(), high.parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(_), Ok(_)) => Err("the smaller number must come first"),
        _ => Err("expected a number, or a range such as 3-8"),
    }
}

fn in_words(range: &Range) -> String {
    match (range.start(), range.end()) {
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    }
}
