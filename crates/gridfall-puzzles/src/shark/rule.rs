//! The rules, plainly but quickly, for whatever steers by playing. The solver must not choose its
//! own tests, and the reference is too slow to choose among boards.

use std::cmp::Reverse;

use gridfall_harness::{Grid, Point};

use super::cells::{BLACK, EMPTY, RAINBOW, is_coloured};

/// A group, less its cells: most groups are only compared.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub size: usize,
    pub rainbows: usize,
    pub anchor: Point,
}

/// One round of a game.
pub(super) struct Round {
    /// The board before it.
    pub board: Grid,
    /// How many groups that has.
    pub groups: usize,
    pub winner: Group,
    pub runner_up: Option<Group>,
    /// The longest fall before the turn, and after it.
    pub falls: [usize; 2],
}

impl Group {
    fn rank(&self) -> impl Ord + use<> {
        let (x, y) = self.anchor;
        (self.size, self.rainbows, Reverse(y), x)
    }

    /// Its cells, the anchor first.
    pub(super) fn cells(&self, board: &Grid) -> Vec<Point> {
        lift(&mut board.clone(), self.anchor)
    }

    /// The board after a round that takes this group, and its longest falls.
    fn take(&self, board: &Grid) -> (Grid, [usize; 2]) {
        let mut board = board.clone();
        lift(&mut board, self.anchor);
        let first = fall(&mut board);
        board = board.turned();
        let second = fall(&mut board);
        (board, [first, second])
    }
}

/// Every round of a game.
pub(super) fn rounds(start: &Grid) -> Vec<Round> {
    let mut board = start.clone();
    let mut rounds = Vec::new();
    loop {
        let groups = groups(&board);
        let Some(&winner) = groups.iter().max_by_key(|group| group.rank()) else {
            return rounds;
        };
        let others = groups.iter().filter(|group| group.anchor != winner.anchor);
        let (after, falls) = winner.take(&board);
        rounds.push(Round {
            board: std::mem::replace(&mut board, after),
            groups: groups.len(),
            winner,
            runner_up: others.max_by_key(|group| group.rank()).copied(),
            falls,
        });
    }
}

pub(super) fn score(rounds: &[Round]) -> usize {
    rounds.iter().map(|round| round.winner.size.pow(2)).sum()
}

/// Whether the score would change if the first of these rounds took its runner-up.
pub(super) fn choice_matters(rest: &[Round]) -> bool {
    let Some(Round {
        board,
        runner_up: Some(other),
        ..
    }) = rest.first()
    else {
        return false;
    };
    let (after, _) = other.take(board);
    other.size.pow(2) + score(&rounds(&after)) != score(rest)
}

/// From the top left, the first coloured block that is met of a group is its anchor.
fn groups(board: &Grid) -> Vec<Group> {
    let mut unseen = board.clone();
    let mut groups = Vec::new();
    for anchor in board.points_from_top() {
        if is_coloured(unseen.get(anchor)) {
            let mut cells = lift(&mut unseen, anchor);
            let size = cells.len();
            // The rainbows go back, since a group of another colour may have them too.
            cells.retain(|&point| board.get(point) == RAINBOW);
            for &point in &cells {
                unseen.set(point, RAINBOW);
            }
            let rainbows = cells.len();
            if size >= 2 {
                groups.push(Group {
                    size,
                    rainbows,
                    anchor,
                });
            }
        }
    }
    groups
}

/// Takes off a board what is connected to a coloured block, and gives its cells.
pub(super) fn lift(board: &mut Grid, start: Point) -> Vec<Point> {
    let colour = board.get(start);
    board.take_cluster(start, EMPTY, |value| value == colour || value == RAINBOW)
}

/// Gives the longest fall.
fn fall(board: &mut Grid) -> usize {
    let width = board.width;
    let mut longest = 0;
    for x in 0..width {
        let mut free = 0;
        for y in 0..board.height {
            match board.cells[y * width + x] {
                EMPTY => {}
                BLACK => free = y + 1,
                _ => {
                    board.cells.swap(y * width + x, free * width + x);
                    longest = longest.max(y - free);
                    free += 1;
                }
            }
        }
    }
    longest
}
