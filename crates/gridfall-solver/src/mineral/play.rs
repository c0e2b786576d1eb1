use gridfall_model::mineral::{Cave, Fall, Flags, Throw, Turn};
use gridfall_model::{BoardError, Cell};

use super::engine::{Engine, Log, loose_minerals};
use super::grid::{Part, Spot, UP};
use super::piece::Piece;
use crate::bits::ones;
use crate::switches::{Switch, Switches};

/// A cave in play: throw one stick at a time, and read what happened.
///
/// ```
/// use gridfall_solver::Cell;
/// use gridfall_solver::mineral::{Cave, Play, Side, Throw};
///
/// let mut play = Play::new(&Cave::from_rows(&[
///     "xx.",
///     ".x.",
///     ".xx",
/// ])?);
/// let turn = play.throw(Throw { row: 1, side: Side::Right })?;
///
/// assert_eq!(turn.hit, Some(Cell { row: 1, column: 1 }));
/// assert_eq!(turn.falls[0].distance, 1);
/// assert_eq!(play.cave(), Cave::from_rows(&[
///     "...",
///     "xx.",
///     ".xx",
/// ])?);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    engine: Engine,
}

impl Play {
    /// Starts from `cave`. Anything loose in it stays where it is until the first throw.
    pub fn new(cave: &Cave) -> Play {
        Play::with_switches(cave, &[])
    }

    /// For tests. Not part of the stable API.
    #[doc(hidden)]
    pub fn with_switches(cave: &Cave, switches: &[Switch]) -> Play {
        Play {
            engine: Engine::new(cave, Switches::of(switches)),
        }
    }

    /// Throws a stick. It is an error, and changes nothing, if the row is outside the cave.
    pub fn throw(&mut self, throw: Throw) -> Result<Turn, BoardError> {
        self.check(throw)?;
        let mut log = Log::new();
        let (hit, _) = self.engine.throw(throw, Some(&mut log));
        let falls = log
            .iter()
            .map(|(parts, distance)| self.describe(parts, *distance))
            .collect();
        Ok(Turn::new(throw, hit.map(Spot::cell), falls))
    }

    /// As [`Play::throw`], without the cost of events. The flags are of this throw alone.
    #[doc(hidden)]
    pub fn throw_quietly(&mut self, throw: Throw) -> Result<Flags, BoardError> {
        self.check(throw)?;
        let mut flags = Flags::default();
        self.engine.throw(throw, None).1.record(0, &mut flags);
        Ok(flags)
    }

    /// The cave as it is now.
    pub fn cave(&self) -> Cave {
        self.engine.grid().to_cave()
    }

    /// The cave with only its loose minerals. After any throw there are none.
    pub fn loose(&self) -> Cave {
        loose_minerals(self.engine.grid(), &mut Piece::default()).to_cave()
    }

    fn check(&self, throw: Throw) -> Result<(), BoardError> {
        let top = self.engine.grid().height() - 1;
        BoardError::check("a throw's row", throw.row, 0..=top).map(drop)
    }

    fn describe(&self, parts: &[Part], distance: usize) -> Fall {
        let grid = self.engine.grid();
        let spots = || {
            parts
                .iter()
                .flat_map(|part| ones(part.bits).map(|bit| grid.spot(part.word, bit)))
        };
        let mut cells: Vec<Cell> = spots().map(Spot::cell).collect();
        cells.sort_unstable();
        let is_underside = |cell: &Cell| {
            let row = cell.row - 1;
            cells.binary_search(&Cell { row, ..*cell }).is_err()
        };
        let is_held = |spot: &Spot| grid.is_solid(spot.step(-UP * (distance as isize + 1)));
        let stops = spots()
            .filter(is_held)
            .map(Spot::cell)
            .filter(is_underside)
            .collect();
        Fall::new(cells, distance, stops)
    }
}
