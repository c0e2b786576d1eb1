use gridfall_model::bricks::{Brick, Fall, Turn, Wall};
use gridfall_model::{BoardError, Cell};

use super::kernel::kernel;
use crate::bits::{around, length, ones};
use crate::switches::{Switch, Switches};

/// A wall in play: drop one ball at a time, and read what happened.
///
/// ```
/// use gridfall_solver::bricks::{Play, Wall};
///
/// let mut play = Play::new(&Wall::from_rows(&[
///     [0, 0, 4],
///     [0, 0, 1],
///     [3, 0, 1],
/// ])?);
/// let turn = play.drop_ball(0)?;
///
/// assert_eq!(turn.waves.len(), 2);
/// assert_eq!(turn.remaining, 2);
/// assert_eq!(play.wall(), Wall::from_rows(&[
///     [0, 0, 0],
///     [0, 0, 4],
///     [0, 0, 1],
/// ])?);
/// # Ok::<(), gridfall_solver::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Play {
    wall: Wall,
    switches: Switches,
}

impl Play {
    /// Starts from `wall`. Bricks above gaps stay where they are until a ball hits something.
    pub fn new(wall: &Wall) -> Play {
        Play::with_switches(wall, &[])
    }

    /// For tests. Not part of the stable API.
    #[doc(hidden)]
    pub fn with_switches(wall: &Wall, switches: &[Switch]) -> Play {
        Play {
            wall: wall.clone(),
            switches: Switches::of(switches),
        }
    }

    /// Drops a ball. It is an error, and changes nothing, if the column is outside the wall.
    pub fn drop_ball(&mut self, column: usize) -> Result<Turn, BoardError> {
        BoardError::check("a ball's column", column, 0..=self.wall.width() - 1)?;
        let mut chain = Vec::new();
        let mut fallen = Vec::new();
        if let Some((after, lost)) = kernel(&self.wall, self.switches).drop_ball(&self.wall, column)
        {
            fallen = falls(&self.wall, &lost);
            chain = waves(&self.wall, column, lost);
            self.wall = after;
        }
        Ok(Turn::new(column, chain, fallen, self.wall.count()))
    }

    /// The wall as it is now.
    pub fn wall(&self) -> Wall {
        self.wall.clone()
    }
}

/// Sorts the lost bricks by how many steps of the chain it takes to reach them.
fn waves(before: &Wall, column: usize, mut lost: Vec<u64>) -> Vec<Vec<Brick>> {
    let mut reached = vec![0; lost.len()];
    reached[column] = 1 << (length(lost[column]) - 1);
    let mut waves = Vec::new();
    loop {
        let mut wave = Vec::new();
        for (column, (lost, reached)) in lost.iter_mut().zip(&reached).enumerate() {
            let cells = ones(*lost & reached).map(|row| Cell { row, column });
            wave.extend(cells.map(|cell| Brick {
                cell,
                value: before.value(cell),
            }));
            *lost &= !reached;
        }
        if wave.is_empty() {
            return waves;
        }
        for &Brick { cell, value } in &wave {
            let reach = usize::from(value) - 1;
            reached[cell.column] |= around(cell.row, reach);
            for other in ones(around(cell.column, reach)).take_while(|&other| other < lost.len()) {
                reached[other] |= 1 << cell.row;
            }
        }
        waves.push(wave);
    }
}

fn falls(before: &Wall, lost: &[u64]) -> Vec<Fall> {
    let mut heights = vec![0; lost.len()];
    let kept = before
        .bricks()
        .filter(|cell| lost[cell.column] >> cell.row & 1 == 0);
    kept.filter_map(|cell| {
        let distance = cell.row - heights[cell.column];
        heights[cell.column] += 1;
        (distance > 0).then_some(Fall { cell, distance })
    })
    .collect()
}
