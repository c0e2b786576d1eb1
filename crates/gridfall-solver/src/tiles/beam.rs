//! A quick search for a good line, which follows only the most promising boards.

use std::cmp::Reverse;

use gridfall_model::tiles::Direction;

use super::position::{Change, Position};
use super::search::Line;

const WIDTH: usize = 32;

struct Candidate {
    position: Position,
    moves: Vec<Direction>,
    /// The sum of the squares of the tiles. Every join raises it, and a larger join by more.
    promise: u128,
}

/// The best line of at most `moves` moves that it meets.
pub(super) fn good_line(start: &Position, moves: usize) -> Line {
    let mut best = Line::empty(start);
    let mut beam = vec![Candidate::new(start.clone(), Vec::new())];
    for _ in 0..moves {
        beam = beam.iter().flat_map(Candidate::children).collect();
        beam.sort_by(|a, b| a.rank().cmp(&b.rank()));
        beam.dedup_by(|a, b| a.rank() == b.rank());
        beam.truncate(WIDTH);
        for candidate in &beam {
            let largest = candidate.position.grid().largest();
            if largest > best.largest {
                let moves = candidate.moves.clone();
                best = Line { largest, moves };
            }
        }
    }
    best
}

impl Candidate {
    fn new(position: Position, moves: Vec<Direction>) -> Candidate {
        let promise = position.grid().tiles().map(|tile| 1 << (2 * tile)).sum();
        Candidate {
            position,
            moves,
            promise,
        }
    }

    /// The most promising first, and equal boards together.
    fn rank(&self) -> impl Ord {
        (Reverse(self.promise), self.position.grid())
    }

    fn children(&self) -> impl Iterator<Item = Candidate> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let mut after = self.position.clone();
            let changed = self.position.slide(direction, &mut after) != Change::Nothing;
            changed.then(|| Candidate::new(after, [&self.moves[..], &[direction]].concat()))
        })
    }
}
