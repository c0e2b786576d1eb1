//! Marbles, by a breadth-first search of whole boards. A marble rolls one cell at a time.

use std::collections::{HashSet, VecDeque};

use gridfall_model::frame::Motion;
use gridfall_model::marbles::{BLUE, EMPTY, HOLE, MOST_TILTS, RED};
pub use gridfall_model::marbles::{Direction, Game, read};
use gridfall_model::{Cell, Grid, Point, Trace, neighbours};

/// The fewest tilts that win, unless ten are not enough.
///
/// ```
/// use gridfall_reference::marbles;
///
/// let game = marbles::read(b"4 5\n#####\n#R.B#\n##O##\n#####\n")?.value;
/// assert_eq!(marbles::solve(&game), Some(2));
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn solve(game: &Game) -> Option<usize> {
    shortest_win(game, MOST_TILTS, &mut Trace::off()).map(|tilts| tilts.len())
}

/// A shortest way to win, of at most so many tilts. The trace gets an event for each board that is
/// reached, and for each tilt that loses.
pub fn shortest_win(game: &Game, most: usize, trace: &mut Trace) -> Option<Vec<Direction>> {
    let mut seen = HashSet::from([game.board().clone()]);
    let mut queue = VecDeque::from([(game.board().clone(), Vec::new())]);
    while let Some((board, earlier)) = queue.pop_front() {
        if earlier.len() == most {
            break;
        }
        for direction in Direction::ALL {
            let after = tilt(&board, direction);
            let tilts = [&earlier[..], &[direction]].concat();
            let is_red_in = find(&after, RED).is_none();
            if find(&after, BLUE).is_none() {
                trace.event("losing", &[direction as usize, is_red_in.into()]);
            } else if is_red_in {
                return Some(tilts);
            } else if seen.insert(after.clone()) {
                trace.event("position", &[tilts.len()]);
                queue.push_back((after, tilts));
            }
        }
    }
    None
}

/// Records some tilts, up to one that ends the game. Gives how many it took, if they win.
pub fn follow(game: &Game, tilts: &[Direction], trace: &mut Trace) -> Option<usize> {
    let mut board = game.board().clone();
    trace.step("start");
    for (count, &direction) in (1..).zip(tilts) {
        trace.turn("tilt");
        let after = tilt(&board, direction);
        let [red, blue] = [RED, BLUE].map(|marble| motion(&board, &after, marble));
        trace
            .step("roll")
            .with("way", direction as usize)
            .with("red", length(red))
            .with("blue", length(blue))
            .draw(|frame| {
                frame.motions = vec![red, blue];
                frame.motions.retain(|&motion| length(motion) > 0);
            });
        board = after;
        let apart = length(Motion {
            from: red.to,
            to: blue.to,
        });
        trace.event("apart", &[direction as usize, apart.min(2), count]);
        if find(&board, BLUE).is_none() {
            trace.step("lose").board(|| board);
            return None;
        }
        if find(&board, RED).is_none() {
            trace.step("win").board(|| board);
            return Some(count);
        }
        trace.step("rest").board(|| board.clone());
    }
    None
}

/// The board once neither marble can roll any farther.
fn tilt(board: &Grid, direction: Direction) -> Grid {
    let mut board = board.clone();
    while roll(&mut board, RED, direction) || roll(&mut board, BLUE, direction) {}
    board
}

/// Moves a marble on by one cell, if it can. One that drops in leaves the board.
fn roll(board: &mut Grid, marble: u8, direction: Direction) -> bool {
    let Some(from) = find(board, marble) else {
        return false;
    };
    let [above, left, right, below] = neighbours(from);
    let to = match direction {
        Direction::Left => left,
        Direction::Right => right,
        Direction::Up => above,
        Direction::Down => below,
    };
    match board.get(to) {
        EMPTY if board.contains(to) => board.set(to, marble),
        HOLE => {}
        _ => return false,
    }
    board.set(from, EMPTY);
    true
}

fn find(board: &Grid, piece: u8) -> Option<Point> {
    let place = board.cells.iter().position(|&cell| cell == piece)?;
    Some((place % board.width, place / board.width))
}

fn motion(before: &Grid, after: &Grid, marble: u8) -> Motion {
    let [from, to] = [before, after].map(|board| {
        let point = find(board, marble).or(find(board, HOLE));
        Cell::at(point.expect("a game has a hole"))
    });
    Motion { from, to }
}

fn length(Motion { from, to }: Motion) -> usize {
    from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
}
