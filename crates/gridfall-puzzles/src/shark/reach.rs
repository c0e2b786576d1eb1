//! What happens in a game.
//!
//! Tied groups that are taken in the wrong order mostly score the same, so a close choice counts
//! only where the other one would change the score.

use std::cmp::Reverse;

use gridfall_harness::{Grid, Point, Reach};

use super::rule::{Group, Round, choice_matters, is_coloured, rounds, score};
use super::{RAINBOW, highest_colour};

/// With more rounds than this to come, any other choice is taken to change the score.
const ROUNDS_REPLAYED: usize = 5;
/// The first rounds are the ones that a shape has built. After them one long game is like another.
const ROUNDS_STUDIED: usize = 8;

/// The rule that decides a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Decider {
    OneBlock,
    Rainbows,
    Row,
    Column,
}

/// A round in which the runner-up has at most one block fewer, and would score otherwise.
struct Contest<'a> {
    board: &'a Grid,
    groups: [Group; 2],
    cells: [Vec<Point>; 2],
    decider: Decider,
}

pub(super) fn reach(board: &Grid) -> Reach {
    let rounds = rounds(board);
    let studied = 0..rounds.len().min(ROUNDS_STUDIED);
    let contests = Vec::from_iter(studied.filter_map(|index| Contest::in_first(&rounds[index..])));
    let most = |measure: fn(&Round) -> usize| rounds.iter().map(measure).fold(0, usize::max);
    let (largest, groups) = (most(|it| it.winner.size), most(|it| it.groups));
    let falls = [most(|it| it.falls[0]), most(|it| it.falls[1])];
    let ties = || contests.iter().filter(|it| it.decider != Decider::OneBlock);
    let largest_tie = ties().map(|it| it.groups[0].size).fold(0, usize::max);
    let decides = |decider| contests.iter().any(|it| it.decider == decider);
    let mut reach = Reach {
        events: vec![
            ("no round", rounds.is_empty()),
            ("100 rounds", rounds.len() >= 100),
            ("a score above 65,535", score(&rounds) > 65_535),
            ("150 groups at once", groups >= 150),
            ("a tie that the rainbows decide", decides(Decider::Rainbows)),
            ("a tie that the row decides", decides(Decider::Row)),
            ("a tie that the column decides", decides(Decider::Column)),
            (
                "a tie over a shared rainbow",
                ties().any(Contest::is_shared),
            ),
            ("a tie of 128 blocks", largest_tie >= 128),
            ("a fall of 19 rows before a turn", falls[0] >= 19),
            ("a fall of 19 rows after a turn", falls[1] >= 19),
            ("1 row", board.height == 1),
            ("20 rows", board.height == 20),
            ("a colour above 5", highest_colour(board) > 5),
            ("64 rows", board.height == 64),
        ],
        measures: vec![
            largest,
            rounds.len(),
            groups,
            falls[0],
            falls[1],
            largest_tie,
        ],
        patterns: Vec::new(),
    };
    contests.iter().for_each(|it| it.add_patterns(&mut reach));
    if let Some(last) = rounds.last() {
        add_ending(&mut reach, last, rounds.len());
    }
    reach
}

/// Programs give up too early in many ways, such as when few coloured blocks are left.
fn add_ending(reach: &mut Reach, last: &Round, rounds: usize) {
    let coloured = last
        .board
        .cells
        .iter()
        .filter(|&&it| is_coloured(it))
        .count();
    let (size, rainbows) = (last.winner.size.min(3), last.winner.rainbows.min(2));
    reach.add_pattern(&[5, coloured.min(4), size, rainbows, rounds.min(8)]);
}

impl Contest<'_> {
    fn in_first(rounds: &[Round]) -> Option<Contest<'_>> {
        let Round { board, winner, .. } = &rounds[0];
        let other = rounds[0].runner_up?;
        let decider = match winner.size - other.size {
            0 if winner.rainbows != other.rainbows => Decider::Rainbows,
            0 if winner.anchor.1 != other.anchor.1 => Decider::Row,
            0 => Decider::Column,
            1 => Decider::OneBlock,
            _ => return None,
        };
        let groups = [*winner, other];
        (rounds.len() > ROUNDS_REPLAYED || choice_matters(rounds)).then(|| Contest {
            board,
            groups,
            cells: groups.map(|group| group.cells(board)),
            decider,
        })
    }

    fn is_shared(&self) -> bool {
        let mut rainbows = self.cells[0]
            .iter()
            .filter(|&&it| self.board.get(it) == RAINBOW);
        rainbows.any(|point| self.cells[1].contains(point))
    }

    fn add_patterns(&self, reach: &mut Reach) {
        let ([winner, other], decider) = (self.groups, self.decider as usize);
        let [size, rainbows, others] = [winner.size, winner.rainbows, other.rainbows].map(bits);
        let (shared, met_first) = (self.is_shared().into(), self.order(|it| it.anchor.1));
        reach.add_pattern(&[0, decider, size, shared, met_first]);
        reach.add_pattern(&[1, decider, rainbows, others, met_first]);
        let [colour, other_colour] = self.groups.map(|it| self.board.get(it.anchor));
        reach.add_pattern(&[2, decider, (colour > other_colour).into(), met_first]);
        if matches!(self.decider, Decider::Row | Decider::Column) {
            let ((x, y), (other_x, other_y)) = (winner.anchor, other.anchor);
            let (rows_apart, to_the_right) = (other_y - y, other_x.saturating_sub(x));
            reach.add_pattern(&[3, rows_apart.min(2), to_the_right]);
            reach.add_pattern(&[4, shared, self.other_anchors()]);
        }
    }

    fn order(&self, measure: fn(&Group) -> usize) -> usize {
        let [winner, other] = self.groups.each_ref().map(measure);
        usize::from(winner >= other) + usize::from(winner > other)
    }

    /// A bit for each other cell that could be taken for the anchor, set if the winner then loses.
    fn other_anchors(&self) -> usize {
        let as_read = |&(x, y): &Point| (Reverse(y), x);
        let [winner, other] = self.cells.each_ref().map(|cells| {
            let coloured = || cells.iter().filter(|&&it| self.board.get(it) != RAINBOW);
            let leftmost = coloured().min_by_key(|&&(x, y)| (x, Reverse(y)));
            let corner = leftmost.map(|&(x, _)| (x, cells[0].1));
            [
                cells.iter().map(as_read).min(),
                coloured().map(as_read).max(),
                leftmost.map(as_read),
                corner.as_ref().map(as_read),
                coloured()
                    .filter(|it| it.1 == cells[0].1)
                    .map(as_read)
                    .max(),
            ]
        });
        let loses = winner
            .iter()
            .zip(other)
            .map(|(winner, other)| *winner <= other);
        loses.fold(0, |all, loses| 2 * all + usize::from(loses))
    }
}

/// How many bits a number needs.
fn bits(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}
