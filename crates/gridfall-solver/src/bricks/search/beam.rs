//! A beam search: a good line quickly, with no proof.
//!
//! It gives the exact search a score to beat, often a zero that ends it, and it is the answer when
//! time runs out.

use std::mem;

use rustc_hash::FxHashSet;

use super::position::Position;
use crate::bits::ones;
use crate::bricks::layout::Layout;
use crate::stop::Stop;

/// A position that the beam kept, and the columns of the shots that led to it.
struct Node<L> {
    position: Position<L>,
    shots: Vec<u8>,
}

/// Keeps the `width` emptiest walls for each number of balls in hand, or just one after `stop`.
#[inline(always)]
pub(super) fn best_shots<L: Layout>(start: &Position<L>, width: usize, stop: Stop<'_>) -> Vec<u8> {
    let mut nodes = vec![Node {
        position: start.clone(),
        shots: Vec::new(),
    }];
    // For each number of balls left, the shots not yet played: the bricks left, node and column.
    let mut candidates = vec![Vec::new(); start.balls];
    let mut expanded = 0;
    for balls in (0..start.balls).rev() {
        for (parent, Node { position, .. }) in nodes.iter().enumerate().skip(expanded) {
            for column in ones((position.wall.bombs & position.within(position.balls)).columns()) {
                let shot = position.shot(column);
                let bricks = position.bricks - shot.blast.count;
                candidates[position.balls - shot.balls].push((bricks, parent, column));
            }
        }
        expanded = nodes.len();

        let width = if stop.is_due() { 1 } else { width };
        let mut layer = mem::take(&mut candidates[balls]);
        layer.sort_unstable();
        let mut seen = FxHashSet::default();
        for (_, parent, column) in layer {
            if seen.len() == width {
                break;
            }
            let Node { position, shots } = &nodes[parent];
            let position = position.after(&position.shot(column));
            if seen.insert(position.wall) {
                let shots = [shots, &[column as u8][..]].concat();
                nodes.push(Node { position, shots });
            }
        }
    }
    let best = nodes.into_iter().min_by_key(|node| node.position.score());
    best.expect("the start is one").shots
}

#[cfg(test)]
mod tests {
    use gridfall_model::Cell;
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::{Compact, Portable};
    use crate::bricks::solve;

    #[test]
    fn a_wider_beam_finds_what_greed_misses() {
        let value =
            |Cell { row, column }| 1 + u8::from((row * row + column * 7 + row * column) % 5 < 2);
        let game = Game::new(Wall::from_fn(12, 15, value).unwrap(), 8).unwrap();
        let start = Position::<Compact<Portable>>::start(&game);
        let remaining = |width| {
            let shots = best_shots(&start, width, Stop::default());
            start.play_out(&shots).remaining
        };
        assert!(remaining(1) > remaining(64));
        assert_eq!(remaining(64), solve(&game).remaining);
    }
}
