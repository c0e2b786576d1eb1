//! A game, and its text.

use std::fmt;

use super::wall::{MAX_VALUE, Wall};
use crate::error::BoardError;
use crate::format::{self, Bounds, Format, FormatError};
use crate::limits::{MAX_BALLS, MAX_WALL_SIDE};
use crate::text::{Parsed, ReadError};

/// A wall and the number of balls to drop on it. It prints as one case of the judge's input.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    wall: Wall,
    balls: usize,
}

impl Game {
    /// A game of 0 to [`MAX_BALLS`] balls.
    pub fn new(wall: Wall, balls: usize) -> Result<Game, BoardError> {
        BoardError::check("the number of balls", balls, 0..=MAX_BALLS)?;
        Ok(Game { wall, balls })
    }

    /// The wall before the first ball.
    pub fn wall(&self) -> &Wall {
        &self.wall
    }

    /// The number of balls.
    pub fn balls(&self) -> usize {
        self.balls
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {} {}\n{}",
            self.balls,
            self.wall.width(),
            self.wall.height(),
            self.wall
        )
    }
}

/// The judge's input that holds these games.
///
/// ```
/// use gridfall_model::bricks::{Game, Wall, write};
///
/// let game = Game::new(Wall::from_rows(&[[0, 2], [1, 1]])?, 3)?;
/// assert_eq!(write(&[game]), "1\n3 2 2\n0 2\n1 1\n");
/// # Ok::<(), gridfall_model::BoardError>(())
/// ```
pub fn write(games: &[Game]) -> String {
    let mut text = format!("{}\n", games.len());
    text.extend(games.iter().map(Game::to_string));
    text
}

/// The format of one case.
pub fn input(format: &mut Format) -> Result<Game, FormatError> {
    let balls = Bounds::from(1..=4).readable(0..=MAX_BALLS);
    let balls = format.count("N", balls.rule("ball-count"))?;
    let width = format.columns("W", Bounds::from(2..=12).readable(1..=MAX_WALL_SIDE))?;
    let height = format.rows("H", Bounds::from(2..=15).readable(1..=MAX_WALL_SIDE))?;
    let grid = format.grid(height, width, 0..=MAX_VALUE)?;
    format.promise_of_cells("floating-brick", &grid, |point| grid.is_above_gap(point));
    let wall = Wall::from_grid(grid);
    Ok(Game { wall, balls })
}

/// Reads the judge's input: `T`, then for each case `N W H` and H rows of W values.
///
/// The text may be [untidy](crate#untidy-text), and need not be legal for a judge.
///
/// ```
/// use gridfall_model::bricks;
///
/// let parsed = bricks::read(b"1\n3, 2, 2\n02\n11\n\n#1 0\n")?;
/// assert_eq!(bricks::write(&parsed.value), "1\n3 2 2\n0 2\n1 1\n");
/// assert_eq!(parsed.notes[0].line(), 6);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Parsed<Vec<Game>>, ReadError> {
    format::read_games(bytes, input, true)
}
