//! What one number of an input may be.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

/// The values that a judge gives for one number. A range such as `1..=100` converts into it.
#[derive(Clone, Copy, Debug)]
pub struct Bounds<T> {
    pub(super) field: Field,
    integer: PhantomData<T>,
}

/// One number of a format, as a source is asked for it.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// What the statement calls it, such as `N`.
    pub name: &'static str,
    /// What it stands for.
    pub role: Role,
    /// The least and the most that the judge gives.
    pub legal: (i64, i64),
    /// How far apart the legal values are.
    pub step: i64,
    /// The least and the most that the rules can be played with, where that is more than is legal.
    pub readable: Option<(i64, i64)>,
    /// The name under which `check` lists a value that is not legal.
    pub rule: Option<&'static str>,
    /// Whether it stands in the text. If not, a text means its least legal value.
    pub is_written: bool,
}

/// What a number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Itself.
    Value,
    /// The height of the next grid.
    Rows,
    /// Its width.
    Columns,
    /// Both.
    Side,
    /// How many there are of something else.
    Count,
}

impl<T: TryInto<i64>> From<RangeInclusive<T>> for Bounds<T> {
    fn from(legal: RangeInclusive<T>) -> Bounds<T> {
        let field = Field {
            name: "",
            role: Role::Value,
            legal: ends(legal),
            step: 1,
            readable: None,
            rule: None,
            is_written: true,
        };
        Bounds {
            field,
            integer: PhantomData,
        }
    }
}

impl<T: TryInto<i64>> Bounds<T> {
    /// Only every `step`th value from the least, as in `Bounds::from(3..=49).step_by(2)`.
    pub fn step_by(mut self, step: u16) -> Bounds<T> {
        self.field.step = step.max(1).into();
        self
    }

    /// Lets `solve` and `replay` take values in this wider range, which are otherwise refused.
    pub fn readable(mut self, readable: RangeInclusive<T>) -> Bounds<T> {
        self.field.readable = Some(ends(readable));
        self
    }

    /// Sets [`Field::rule`].
    #[doc(hidden)]
    pub fn rule(mut self, rule: &'static str) -> Bounds<T> {
        self.field.rule = Some(rule);
        self
    }

    /// Clears [`Field::is_written`].
    #[doc(hidden)]
    pub fn unwritten(mut self) -> Bounds<T> {
        self.field.is_written = false;
        self
    }
}

impl Field {
    /// Whether the judge gives this value.
    pub fn is_legal(&self, value: i64) -> bool {
        let (low, high) = self.legal;
        (low..=high).contains(&value) && value.abs_diff(low).is_multiple_of(self.step as u64)
    }

    /// The least and the most that a reader takes. The step holds there too.
    pub fn limits(&self) -> (i64, i64) {
        self.readable.unwrap_or(self.legal)
    }

    /// The name under which `check` lists a value that is not legal.
    pub fn rule(&self) -> &'static str {
        self.rule.unwrap_or(match self.role {
            Role::Rows | Role::Side => "height",
            Role::Columns => "width",
            Role::Value | Role::Count => self.name,
        })
    }
}

/// Only an unsigned type can pass an `i64`, and only upwards.
fn ends<T: TryInto<i64>>(range: RangeInclusive<T>) -> (i64, i64) {
    let (low, high) = range.into_inner();
    let widened = |end: T| end.try_into().unwrap_or(i64::MAX);
    (widened(low), widened(high))
}
