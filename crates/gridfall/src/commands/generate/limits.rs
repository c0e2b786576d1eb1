//! The options that narrow what is generated.

use std::ops::RangeInclusive;

use gridfall_harness::{Argument, Generator, Judge, Message, Shape, Sizes, message};

use crate::messages::MESSAGES;

type Range = RangeInclusive<usize>;

#[derive(clap::Args)]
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
    /// Moves of a game, or items of its list: a number or a range
    #[arg(long, visible_aliases = ["throws", "balls"], value_name = "N", value_parser = parse_range)]
    moves: Option<Range>,
    /// Cases in an input, where it holds several: a number or a range
    #[arg(long, value_name = "N", value_parser = parse_range)]
    cases: Option<Range>,
}

impl Limits {
    pub(super) fn generator(&self, judge: &'static Judge) -> Result<Generator, Message> {
        let any = Generator::legal(judge);
        let legal = &any.sizes;
        let within = |option: &str, asked: &Option<Range>, allowed: &Range| match asked {
            None => Ok(allowed.clone()),
            Some(asked) if allowed.contains(asked.start()) && allowed.contains(asked.end()) => {
                Ok(asked.clone())
            }
            Some(asked) => {
                let asked = in_words(asked);
                let allowed = in_words(allowed);
                Err(message!(
                    "option-past-limit",
                    option,
                    asked,
                    judge = judge.name,
                    allowed
                ))
            }
        };
        let sizes = Sizes {
            width: within("--width", &self.width, &legal.width)?,
            height: within("--height", &self.height, &legal.height)?,
            moves: within("--moves", &self.moves, &legal.moves)?,
            cases: within("--cases", &self.cases, &legal.cases)?,
        };
        let generator = any
            .sized(&sizes)
            .ok_or_else(|| message!("no-such-size", judge = judge.name))?;
        let Some(name) = self.shape.as_deref() else {
            return Ok(generator);
        };
        let shape = find_shape(name, judge)?;
        generator.shaped(shape).ok_or_else(|| {
            let fits = legal
                .and(&shape.sizes)
                .expect("every shape has a legal size");
            let [width, height, moves] = [&fits.width, &fits.height, &fits.moves].map(in_words);
            message!("shape-needs-size", name, width, height, moves)
        })
    }
}

fn find_shape(name: &str, judge: &Judge) -> Result<&'static Shape, Message> {
    let shapes = judge.shapes;
    shapes
        .iter()
        .find(|shape| shape.name == name)
        .ok_or_else(|| {
            let names: Vec<&str> = shapes.iter().map(|shape| shape.name).collect();
            let names = names.join(", ");
            let name = format!("{name:?}");
            message!("no-such-shape", judge = judge.name, name, names)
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

fn in_words(range: &Range) -> Argument {
    match (*range.start(), *range.end()) {
        (low, high) if low == high => low.into(),
        (low, high) => message!("range", low, high).into(),
    }
}
