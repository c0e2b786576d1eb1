use std::fmt;

use super::wall::Wall;
use crate::error::BoardError;
use crate::limits::MAX_BALLS;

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

    /// As [`Game::new`], for a reader that has checked the number of balls.
    pub(super) fn from_checked(wall: Wall, balls: usize) -> Game {
        Game { wall, balls }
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
