//! The rules, plainly but quickly, for generators and as a second oracle. The reference is too slow
//! to choose among walls.

use gridfall_harness::{Grid, Point, Values};

use crate::survey::{Lines, Survey};

/// How many sequences of balls a case has.
pub(super) fn sequences(case: &Values) -> f64 {
    (case.board().width as f64).powi(case.moves() as i32)
}

pub(super) fn top_brick(wall: &Grid, column: usize) -> Option<Point> {
    let mut points = (0..wall.height).map(|y| (column, y));
    points.rfind(|&point| wall.get(point) != 0)
}

/// The wall after a ball, if it hits anything.
pub(super) fn drop_ball(wall: &Grid, column: usize) -> Option<Grid> {
    let mut reached = vec![top_brick(wall, column)?];
    let mut wall = wall.clone();
    while let Some((x, y)) = reached.pop() {
        let value = usize::from(wall.get((x, y)));
        wall.set((x, y), 0);
        for far in 1..value {
            let left = x.wrapping_sub(far);
            let below = y.wrapping_sub(far);
            reached.extend([(left, y), (x + far, y), (x, below), (x, y + far)]);
        }
    }
    wall.close_gaps();
    Some(wall)
}

/// What one more hit can make of some walls. A wall that is listed twice is followed once.
pub(super) fn next_walls(mut walls: Vec<Grid>) -> Vec<Grid> {
    walls.sort_unstable_by(|a, b| a.cells.cmp(&b.cells));
    walls.dedup();
    let mut next = Vec::new();
    for wall in &walls {
        next.extend((0..wall.width).filter_map(|column| drop_ball(wall, column)));
    }
    next
}

/// The answer, from every sequence of balls.
pub(super) fn fewest_left(wall: &Grid, balls: usize) -> usize {
    let mut walls = vec![wall.clone()];
    let mut fewest = wall.count();
    for _ in 0..balls {
        walls = next_walls(walls);
        fewest = walls.iter().map(Grid::count).fold(fewest, usize::min);
    }
    fewest
}

/// The best plays, whose score is the empty cells. Past three balls they may be only good ones.
pub(super) fn best_lines(wall: &Grid, balls: usize) -> Lines {
    let survey = Survey {
        choices: wall.width,
        after: drop_ball,
        score: empty_cells,
        potential: |wall, _, best| (best < wall.cells.len()).then(|| empty_cells(wall) as u128),
        // All that two balls can leave at the judge's size.
        boards_followed: 12 * 12,
    };
    survey.best_lines(wall, balls)
}

fn empty_cells(wall: &Grid) -> usize {
    wall.cells.len() - wall.count()
}

#[cfg(test)]
mod tests {
    use gridfall_harness::{Generator, Puzzle, Rng, Sizes, game_of};
    use gridfall_reference::bricks::{Play, solve};

    use super::*;
    use crate::bricks::Bricks;

    #[test]
    fn it_plays_as_the_reference_does() {
        let sizes = Sizes::boards(1..=12, 1..=10).with_moves(0..=3);
        let generator = Generator::beyond_promises(Bricks::JUDGE, sizes);
        for index in 0..500 {
            let case = generator.sample(&mut Rng::seeded(0, index)).case;
            let game = game_of::<Bricks>(&case);
            let fewest = solve(&game).remaining;
            assert_eq!(fewest_left(case.board(), case.moves()), fewest, "{game}");
            let mut wall = case.board().clone();
            let mut play = Play::new(game.wall());
            for column in best_lines(&wall, case.moves()).choices() {
                wall = drop_ball(&wall, column).unwrap();
                play.drop_ball(column).unwrap();
                assert_eq!(&wall, play.wall().grid(), "{game}");
            }
            assert_eq!(wall.count(), fewest, "{game}");
        }
    }

    #[test]
    fn best_lines_are_counted_with_what_they_share() {
        // It is best to dig out the 4, though the 2 would take more at first.
        let wall = Grid::from_rows(&[[1, 0, 0, 0, 0, 0], [4, 1, 1, 1, 2, 0]]);
        let dug = best_lines(&wall, 2);
        assert_eq!(
            (dug.choices(), dug.count, dug.behind, dug.repeats()),
            (vec![0, 0], 1, 1, 2)
        );
        let either_order = best_lines(&Grid::from_rows(&[[1, 1]]), 2);
        assert_eq!((either_order.count, either_order.repeats()), (2, 1));
    }
}
