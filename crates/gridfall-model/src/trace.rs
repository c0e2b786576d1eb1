//! What the rules did, step by step.

use crate::frame::Frame;
use crate::grid::Grid;
use crate::words::Argument;

/// The record of one game, which a puzzle's rules write as they play.
///
/// It is read as a replay, as the explanation of a failure, and as the events that generators
/// steer by. Where nobody reads it, it keeps nothing.
///
/// ```
/// use gridfall_model::Trace;
///
/// fn halvings(mut number: u64, trace: &mut Trace) -> u64 {
///     let mut count = 0;
///     while number > 1 {
///         trace.turn("round");
///         number /= 2;
///         trace.step("halve").with("left", number);
///         count += 1;
///     }
///     count
/// }
///
/// assert_eq!(halvings(8, &mut Trace::off()), 3);
/// ```
#[derive(Debug)]
pub struct Trace {
    detail: Detail,
    /// The only steps that it keeps, if not all.
    kept: Option<Vec<&'static str>>,
    /// How many turns have begun.
    #[doc(hidden)]
    pub turns: usize,
    /// The name of the turn that is going on.
    turn: Option<&'static str>,
    /// The steps so far.
    #[doc(hidden)]
    pub entries: Vec<Entry>,
    /// The events so far, each with a code for its numbers.
    #[doc(hidden)]
    pub events: Vec<(&'static str, u64)>,
}

/// How much a trace keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Nothing.
    Off,
    /// The steps with their numbers, and the events.
    Numbers,
    /// The steps with their numbers and their pictures.
    Pictures,
}

/// One step of a trace.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name of its turn and that turn's number, from 1. `None` outside the turns.
    pub turn: Option<(&'static str, usize)>,
    /// What happens.
    pub name: &'static str,
    /// Its numbers and words.
    pub arguments: Vec<(&'static str, Argument)>,
    /// The board that it leaves.
    pub board: Option<Grid>,
    /// Its marks and effects. Whoever reads the trace puts in the heading and the caption.
    pub frame: Option<Box<Frame>>,
}

/// The step that was last added to a [`Trace`], for saying more about it.
#[derive(Debug)]
pub struct Step<'a> {
    entry: Option<&'a mut Entry>,
    has_pictures: bool,
}

impl Trace {
    /// A trace that keeps nothing.
    #[inline]
    pub fn off() -> Trace {
        Trace::new(Detail::Off)
    }

    #[doc(hidden)]
    #[inline]
    pub fn new(detail: Detail) -> Trace {
        Trace {
            detail,
            kept: None,
            turns: 0,
            turn: None,
            entries: Vec::new(),
            events: Vec::new(),
        }
    }

    /// One for comparing with this: it keeps the kinds of step that this has, and pictures only if
    /// this has some.
    #[doc(hidden)]
    pub fn counterpart(&self) -> Trace {
        let mut names: Vec<&str> = self.entries.iter().map(|entry| entry.name).collect();
        names.sort_unstable();
        names.dedup();
        let is_drawn = |entry: &Entry| entry.board.is_some() || entry.frame.is_some();
        let detail = if self.entries.iter().any(is_drawn) {
            Detail::Pictures
        } else {
            Detail::Numbers
        };
        Trace {
            kept: Some(names),
            ..Trace::new(detail)
        }
    }

    /// Whether anybody reads it. Ask before working out something that only the trace needs.
    #[inline]
    pub fn is_on(&self) -> bool {
        self.detail != Detail::Off
    }

    /// Begins the next turn: one move, query or round. A replay heads it "Name 2 of 5".
    #[inline]
    pub fn turn(&mut self, name: &'static str) {
        self.turns += 1;
        self.turn = Some(name);
    }

    /// Adds a step to the turn. Steps before the first turn show the start, and one that is
    /// named `end` shows the result.
    #[inline]
    pub fn step(&mut self, name: &'static str) -> Step<'_> {
        let is_kept = self.is_on() && self.kept.as_ref().is_none_or(|kept| kept.contains(&name));
        if is_kept {
            let turn = self.turn.filter(|_| name != "end");
            self.entries.push(Entry {
                turn: turn.map(|turn| (turn, self.turns)),
                name,
                arguments: Vec::new(),
                board: None,
                frame: None,
            });
        }
        Step {
            entry: self.entries.last_mut().filter(|_| is_kept),
            has_pictures: self.detail == Detail::Pictures,
        }
    }

    /// Notes a situation that no replay shows, but that tests should reach with every combination
    /// of these small numbers.
    #[inline]
    pub fn event(&mut self, name: &'static str, numbers: &[usize]) {
        if self.detail == Detail::Numbers {
            // FNV-1a, by whole numbers. Two combinations that share a code only cost a test.
            let mix =
                |code: u64, &number: &usize| (code ^ number as u64).wrapping_mul(0x100_0000_01b3);
            self.events
                .push((name, numbers.iter().fold(0xcbf2_9ce4_8422_2325, mix)));
        }
    }
}

impl Step<'_> {
    /// Adds a number or a text. Generators seek out every value of a number, and its extremes.
    #[inline]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Some(entry) = &mut self.entry {
            entry.arguments.push((name, value.into()));
        }
        self
    }

    /// Adds a text for the caption, which is made only where pictures are.
    #[doc(hidden)]
    #[inline]
    pub fn with_text(mut self, name: &'static str, text: impl FnOnce() -> String) -> Self {
        if let Some(entry) = self.picture() {
            entry.arguments.push((name, text().into()));
        }
        self
    }

    /// Shows the board as this step leaves it. A replay marks the cells that have changed.
    #[inline]
    pub fn board(mut self, board: impl FnOnce() -> Grid) -> Self {
        if let Some(entry) = self.picture() {
            entry.board = Some(board());
        }
        self
    }

    /// Sets the marks of this step's frame, and the effects that lead to the next.
    #[doc(hidden)]
    #[inline]
    pub fn draw(mut self, draw: impl FnOnce(&mut Frame)) -> Self {
        if let Some(entry) = self.picture() {
            draw(entry.frame.insert(Box::default()));
        }
        self
    }

    fn picture(&mut self) -> Option<&mut Entry> {
        self.entry.as_deref_mut().filter(|_| self.has_pictures)
    }
}
