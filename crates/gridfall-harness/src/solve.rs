//! What `solve` asks of a puzzle, and what it gets.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_model::Message;

/// Which solver gives the answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Engine {
    /// The optimised one.
    #[default]
    Fast,
    /// The naive one.
    Reference,
}

/// One of the [`SolveOptions`] that have an effect on only some puzzles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tuning {
    /// [`SolveOptions::budget`].
    Budget,
    /// [`SolveOptions::memory_mb`].
    Memory,
    /// [`SolveOptions::moves`].
    Moves,
}

/// How to solve. What is `None` is left to the solver.
#[derive(Clone, Copy, Default)]
pub struct SolveOptions<'a> {
    /// The solver.
    pub engine: Engine,
    /// The most threads.
    pub threads: Option<NonZeroUsize>,
    /// The time for the whole input, after which the best answer found is given.
    pub budget: Option<Duration>,
    /// The most memory for a search's table.
    pub memory_mb: Option<usize>,
    /// The number of moves, where the input does not state it.
    pub moves: Option<usize>,
    /// Whether the answer is one line of JSON, and not the judge's output.
    pub json: bool,
    /// Gives a flag that asks for the best answer so far. It is called when a search that can stop
    /// early starts: until then, Ctrl-C should end the process.
    pub stop_flag: Option<&'a dyn Fn() -> Arc<AtomicBool>>,
    /// Hears how far the work has got, from any thread.
    pub on_progress: Option<&'a (dyn Fn(Progress) + Sync)>,
}

/// How far the work has got.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    /// The steps that are done, such as cases.
    pub done: usize,
    /// All the steps.
    pub total: usize,
    /// The same in words. Most reports are never shown, so they are made only on demand.
    pub words: &'a dyn Fn() -> Message,
}

/// An answer, and what there is to say about it.
pub struct Solved {
    /// The judge's promises that the input breaks, each as a clause.
    pub broken_promises: Vec<Message>,
    /// The cases, from 0, whose search was stopped before its answer was proved best.
    pub unproved: Vec<usize>,
    answer: Box<WriteAnswer>,
}

type WriteAnswer = dyn Fn(&mut dyn Write) -> io::Result<()>;

impl Solved {
    /// An answer that `answer` writes on demand, so that a huge one is never held as text.
    pub fn new(answer: impl Fn(&mut dyn Write) -> io::Result<()> + 'static) -> Solved {
        Solved {
            broken_promises: Vec::new(),
            unproved: Vec::new(),
            answer: Box::new(answer),
        }
    }

    /// Writes the answer, to the end of its last line.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        (self.answer)(out)
    }
}
