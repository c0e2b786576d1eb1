//! Whether a judge could have given an input, and if not, every reason why.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use gridfall_model::Cell;

/// How many faults of one rule are described: all that a judge-sized input can have. The rest are
/// only counted.
const FAULTS_KEPT: usize = 100;
/// How many faults of one rule have an excerpt.
const FAULTS_DRAWN: usize = 3;
/// The most columns and rows of an [`Excerpt`]: it fits a terminal.
const EXCERPT_SIZE: (usize, usize) = (64, 24);

/// A limit or a promise of a judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    /// The number of cases in a bricks file.
    CaseCount,
    /// The number of rows of a cave or a wall.
    Height,
    /// The number of columns of a cave or a wall.
    Width,
    /// The number of throws.
    ThrowCount,
    /// The number of balls.
    BallCount,
    /// No mineral is loose before the first throw.
    LooseAtStart,
    /// No throw leaves two clusters loose.
    TwoClusters,
    /// A falling cluster is stopped by the lowest of its cells in some column.
    Ledge,
    /// No brick starts above a gap.
    FloatingBrick,
}

impl Rule {
    /// The name that scripts see. It never changes.
    pub fn name(self) -> &'static str {
        match self {
            Rule::CaseCount => "case-count",
            Rule::Height => "height",
            Rule::Width => "width",
            Rule::ThrowCount => "throw-count",
            Rule::BallCount => "ball-count",
            Rule::LooseAtStart => "loose-at-start",
            Rule::TwoClusters => "two-clusters",
            Rule::Ledge => "ledge",
            Rule::FloatingBrick => "floating-brick",
        }
    }
}

/// Where in an input a rule is broken. Throws and cases count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// In the input as a whole.
    Input,
    /// At one throw of a mineral game.
    Throw(usize),
    /// In one case of a bricks file.
    Case(usize),
}

/// One breach of one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The rule.
    pub rule: Rule,
    /// Where it is broken.
    pub place: Place,
    /// What happens, in a few words that name the place and count from 1.
    pub message: String,
    /// The cells concerned, for the first few faults of a promise. A limit has none.
    pub excerpt: Option<Excerpt>,
}

/// The part that a cell plays in a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// None.
    Plain,
    /// A loose mineral, or a brick above a gap.
    Loose,
    /// The mineral that the throw breaks.
    Broken,
    /// A loose mineral that catches on a ledge.
    Caught,
}

/// One cell of an [`Excerpt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// 0 for empty, 1 for a mineral, or a brick's value.
    pub value: u8,
    /// Its part in the fault.
    pub role: Role,
}

/// The board around a fault, before the throw if there is one. A small board is shown whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Where `rows[0][0]` is on the board.
    pub origin: Cell,
    /// The rows, from the lowest up.
    pub rows: Vec<Vec<Tile>>,
    /// Whether the board goes on beyond these rows and columns.
    pub cropped: bool,
}

impl Excerpt {
    pub(crate) fn around(
        focus: Cell,
        (width, height): (usize, usize),
        tile: impl Fn(Cell) -> Tile,
    ) -> Excerpt {
        let window = |centre: usize, length: usize, most: usize| {
            let shown = length.min(most);
            let start = centre.saturating_sub(shown / 2).min(length - shown);
            start..start + shown
        };
        let columns = window(focus.column, width, EXCERPT_SIZE.0);
        let rows = window(focus.row, height, EXCERPT_SIZE.1);
        let row_of_tiles = |row| {
            let cells = columns.clone().map(|column| Cell { row, column });
            cells.map(&tile).collect()
        };
        Excerpt {
            origin: Cell {
                row: rows.start,
                column: columns.start,
            },
            cropped: (columns.len(), rows.len()) != (width, height),
            rows: rows.map(row_of_tiles).collect(),
        }
    }
}

/// Everything that keeps a judge from giving an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    faults: Vec<Fault>,
    counts: BTreeMap<Rule, usize>,
}

impl Report {
    /// Whether there is no fault.
    pub fn is_legal(&self) -> bool {
        self.faults.is_empty()
    }

    /// The first faults of each rule, in the order of the input.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The rules that have more faults than [`Report::faults`] lists, and how many more.
    pub fn omitted(&self) -> impl Iterator<Item = (Rule, usize)> {
        let crowded = self.counts.iter().filter(|&(_, &n)| n > FAULTS_KEPT);
        crowded.map(|(&rule, &count)| (rule, count - FAULTS_KEPT))
    }

    /// Counts a fault. Its message and its excerpt are made only if they are kept.
    pub(crate) fn add(
        &mut self,
        rule: Rule,
        place: Place,
        message: impl FnOnce() -> String,
        excerpt: impl FnOnce() -> Option<Excerpt>,
    ) {
        let count = self.counts.entry(rule).or_default();
        *count += 1;
        if *count <= FAULTS_KEPT {
            let excerpt = if *count <= FAULTS_DRAWN {
                excerpt()
            } else {
                None
            };
            self.faults.push(Fault {
                rule,
                place,
                message: message(),
                excerpt,
            });
        }
    }

    /// Counts a fault if the number of things found is outside `allowed`.
    pub(crate) fn limit(
        &mut self,
        rule: Rule,
        place: Place,
        (found, thing): (usize, &str),
        allowed: &RangeInclusive<usize>,
    ) {
        if allowed.contains(&found) {
            return;
        }
        let message = || {
            let subject = match place {
                Place::Case(index) => format!("case {}", index + 1),
                Place::Input | Place::Throw(_) => "the input".to_owned(),
            };
            let (found, min, max) = (counted(found, thing), allowed.start(), allowed.end());
            format!("{subject} has {found}, but the judge gives {min} to {max}")
        };
        self.add(rule, place, message, || None);
    }
}

/// "1 row", "2 rows".
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
