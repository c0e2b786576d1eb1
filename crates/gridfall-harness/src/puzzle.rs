use std::fmt::Debug;
use std::hash::Hash;

use crate::draft::{Draft, Grid};
use crate::{Dice, Judge, Mistake, Shape};

/// What the harness needs of a puzzle. Both `Game` types of the model have it.
///
/// A *file* is the games of one input: exactly one for mineral, and any number for bricks. Where
/// a judge is optional, `None` allows games beyond every limit and promise.
pub trait Puzzle: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// The kinds of board that are generated. The first fits every size.
    const SHAPES: &'static [Shape];
    /// The deliberately wrong solvers.
    const MISTAKES: &'static [Mistake<Self>];
    /// The largest value of a cell.
    const MAX_VALUE: u8;

    /// A file as the judge's input.
    fn input(file: &[Self]) -> String;

    /// The judge's output for a file, from the fast solver.
    fn output(file: &[Self]) -> String;

    /// The judge's output for a file, from the reference.
    fn reference_output(file: &[Self]) -> String;

    /// Whether the judge could give this file.
    fn is_legal(file: &[Self], judge: Judge) -> bool;

    /// Games that are known to break programs and are legal for the judge, the smallest first.
    fn known_cases(judge: Judge) -> Vec<Self>;

    /// Makes a game with this many moves out of what a shape drew.
    fn from_drawing(grid: Grid, moves: usize, judge: Option<Judge>, dice: &mut Dice) -> Self;

    /// The game in a form that can be edited.
    fn draft(&self) -> Draft;

    /// The game that a draft stands for, if any. For a judge, what is loose at the start is
    /// mended, but the game may be illegal still.
    fn from_draft(draft: &Draft, judge: Option<Judge>) -> Option<Self>;

    /// What is left of the game after some of its moves, the shortest first.
    fn later_starts(&self) -> Vec<Self>;

    /// How large the things get that programs put a bound on, such as a drop or a chain.
    fn measures(&self) -> Vec<usize>;

    /// The number of cells of the board, empty or not.
    fn area(&self) -> usize {
        self.draft().grid.cells.len()
    }
}
