//! A quick search for a good line, which follows only the most promising boards.

use std::cmp::Reverse;

use gridfall_model::tiles::{Direction, Solution};

use super::position::Position;

/// With 32 moves on a board of 20x20, a beam of this width takes a few milliseconds.
const WIDTH: usize = 32;

struct Candidate {
    position: Position,
    moves: Vec<Direction>,
    /// The sum of the squares of the tiles. Every join raises it, and a larger join by more.
    promise: u128,
}

/// Replaces the line of `best` with any better one of at most `moves` moves that it meets.
pub(super) fn improve(best: &mut Solution, start: &Position, moves: usize) {
    let mut beam = vec![Candidate::new(start.clone(), Vec::new())];
    for _ in 0..moves {
        beam = beam.iter().flat_map(Candidate::children).collect();
        beam.sort_by(|a, b| a.rank().cmp(&b.rank()));
        beam.dedup_by(|a, b| a.rank() == b.rank());
        beam.truncate(WIDTH);
        for Candidate {
            position, moves, ..
        } in &beam
        {
            if position.largest() > best.largest {
                best.largest = position.largest();
                best.moves = moves.clone();
            }
        }
    }
}

impl Candidate {
    fn new(position: Position, moves: Vec<Direction>) -> Candidate {
        Candidate {
            promise: position.values().map(|tile| u128::from(tile).pow(2)).sum(),
            position,
            moves,
        }
    }

    /// The most promising first, and equal boards together.
    fn rank(&self) -> impl Ord {
        (Reverse(self.promise), self.position.grid())
    }

    fn children(&self) -> impl Iterator<Item = Candidate> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let mut after = self.position.clone();
            self.position.slide(direction, &mut after)?;
            let moves = [&self.moves[..], &[direction]].concat();
            Some(Candidate::new(after, moves))
        })
    }
}
