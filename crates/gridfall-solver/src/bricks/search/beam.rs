//! A beam search: a good line quickly, with no proof.
//!
//! It gives the exact search a score to beat, often a zero that ends it, and it is the answer when
//! time runs out.

use rustc_hash::FxHashSet;

use super::{Context, Line, Position};
use crate::bits::ones;
use crate::bricks::backend::Backend;
use crate::bricks::layout::Layout;

/// A position that the beam kept, and the shot that led to it.
struct Node<L> {
    position: Position<L>,
    parent: usize,
    column: u8,
}

/// A shot not yet played. Those that leave fewest bricks sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    bricks: u16,
    parent: u32,
    column: u8,
}

/// Keeps the `width` emptiest walls for each number of balls in hand.
#[inline(always)]
pub(super) fn beam<L: Layout>(
    start: &Position<L>,
    width: usize,
    backend: impl Backend,
    context: &Context<'_>,
) -> Line {
    let mut nodes = vec![Node {
        position: start.clone(),
        parent: 0,
        column: 0,
    }];
    let mut candidates = vec![Vec::new(); start.balls];
    let mut seen = FxHashSet::default();
    let mut expanded = 0;
    for balls in (0..start.balls).rev() {
        for (parent, Node { position, .. }) in nodes.iter().enumerate().skip(expanded) {
            for column in ones(position.columns_with_shots()) {
                let aim = position.aim(column);
                let bricks =
                    (position.bricks - L::blast(&position.wall, aim.cell, backend).count) as u16;
                let (parent, column) = (parent as u32, column as u8);
                candidates[position.balls - aim.balls].push(Candidate {
                    bricks,
                    parent,
                    column,
                });
            }
        }
        expanded = nodes.len();

        let width = if context.watch.should_stop() {
            1
        } else {
            width
        };
        let mut layer = std::mem::take(&mut candidates[balls]);
        layer.sort_unstable();
        seen.clear();
        for Candidate { parent, column, .. } in layer {
            let from = &nodes[parent as usize].position;
            let aim = from.aim(column.into());
            let position = from.after(aim.balls, &L::blast(&from.wall, aim.cell, backend), backend);
            if seen.insert(position.wall.clone()) {
                nodes.push(Node {
                    position,
                    parent: parent as usize,
                    column,
                });
            }
            if seen.len() == width {
                break;
            }
        }
        if nodes
            .get(expanded)
            .is_some_and(|emptiest| emptiest.position.score() == 0)
        {
            break;
        }
    }
    start.play_out(&best_shots(&nodes), backend)
}

fn best_shots<L: Layout>(nodes: &[Node<L>]) -> Vec<u8> {
    let mut at = (0..nodes.len())
        .min_by_key(|&at| nodes[at].position.score())
        .unwrap_or(0);
    let mut shots = Vec::new();
    while at != 0 {
        shots.push(nodes[at].column);
        at = nodes[at].parent;
    }
    shots.reverse();
    shots
}

#[cfg(test)]
mod tests {
    use gridfall_model::Cell;
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::backend::Portable;
    use crate::bricks::layout::Compact;
    use crate::bricks::solve;

    #[test]
    fn a_wider_beam_finds_what_greed_misses() {
        let value =
            |Cell { row, column }| 1 + u8::from((row * row + column * 7 + row * column) % 5 < 2);
        let game = Game::new(Wall::from_fn(12, 15, value).unwrap(), 8).unwrap();
        let start = Position::<Compact>::start(&game);
        let remaining = |width| beam(&start, width, Portable, &Context::default()).remaining;
        assert!(remaining(1) > remaining(64));
        assert_eq!(remaining(64), solve(&game).remaining);
    }
}
