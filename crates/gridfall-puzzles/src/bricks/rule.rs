//! The rules, plainly but quickly, for whatever steers by playing. The solver must not choose its
//! own tests, and the reference is too slow to choose among walls.

use gridfall_harness::Grid;

/// How many walls are followed after each ball: all that two balls can leave at the judge's size.
const WALLS_FOLLOWED: usize = 144;

/// Some balls that hit, and what they leave.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) columns: Vec<usize>,
    pub(super) remaining: usize,
    wall: Grid,
}

/// Whether a brick stands above a gap.
pub(super) fn has_gap(wall: &Grid) -> bool {
    let mut pairs = wall.cells.iter().zip(&wall.cells[wall.width..]);
    pairs.any(|(&below, &above)| below == 0 && above != 0)
}

/// The wall after a ball, if it hits anything.
pub(super) fn drop_ball(wall: &Grid, column: usize) -> Option<Grid> {
    let top = (0..wall.height).rfind(|&y| wall.get((column, y)) != 0)?;
    let (mut wall, mut reached) = (wall.clone(), vec![(column, top)]);
    while let Some((x, y)) = reached.pop() {
        let value = usize::from(wall.get((x, y)));
        wall.set((x, y), 0);
        for far in 1..value {
            let (left, below) = (x.wrapping_sub(far), y.wrapping_sub(far));
            reached.extend([(left, y), (x + far, y), (x, below), (x, y + far)]);
        }
    }
    wall.close_gaps();
    Some(wall)
}

/// A best play of up to three balls at the judge's size. Beyond that it is only a good one, since
/// the fullest walls are not followed.
pub(super) fn best_play(wall: &Grid, balls: usize) -> Line {
    let mut lines = vec![Line {
        columns: Vec::new(),
        remaining: wall.count(),
        wall: wall.clone(),
    }];
    for _ in 0..balls {
        if lines[0].remaining == 0 {
            break;
        }
        lines = lines.iter().flat_map(Line::continuations).collect();
        lines.sort_by(|a, b| (a.remaining, &a.wall.cells).cmp(&(b.remaining, &b.wall.cells)));
        lines.dedup_by(|a, b| a.wall == b.wall);
        lines.truncate(WALLS_FOLLOWED);
    }
    lines.swap_remove(0)
}

impl Line {
    fn continuations(&self) -> impl Iterator<Item = Line> {
        (0..self.wall.width).filter_map(|column| {
            let wall = drop_ball(&self.wall, column)?;
            Some(Line {
                columns: [&self.columns[..], &[column]].concat(),
                remaining: wall.count(),
                wall,
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Dice, Recipe, Sizes};
    use gridfall_reference::bricks::{Play, solve};

    use super::*;
    use crate::bricks::{Bricks, to_game, to_grid};

    #[test]
    fn it_plays_as_the_reference_does() {
        let sizes = Sizes::boards(1..=12, 1..=10).with_moves(0..=3);
        let recipe = Recipe::beyond_promises(&Bricks, sizes);
        for index in 0..500 {
            let case = recipe.sample(&mut Dice::seeded(0, index)).case;
            let (game, best) = (to_game(&case), best_play(&case.grid, case.moves.len()));
            let (solution, mut play) = (solve(&game), Play::new(game.wall()));
            assert_eq!(best.remaining, solution.remaining, "{game}");
            assert_eq!(has_gap(&case.grid), solution.flags.loose_at_start, "{game}");
            for &column in &best.columns {
                play.drop_ball(column).unwrap();
            }
            assert_eq!(best.wall, to_grid(&play.wall()), "{game}");
        }
    }
}
