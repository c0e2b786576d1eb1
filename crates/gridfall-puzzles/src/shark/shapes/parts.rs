//! What many shapes do.

use gridfall_harness::{Grid, Point, Rng, Size, neighbours};

use crate::shark::cells::{BLACK, COLOURS, EMPTY};

pub(super) fn blank(size: Size) -> Grid {
    size.grid(|_| EMPTY)
}

/// Often at an edge.
pub(super) fn any_point(rng: &mut Rng, size: Size) -> Point {
    let x = rng.often_at_edge(0, size.width - 1);
    (x, rng.often_at_edge(0, size.height - 1))
}

/// Fills the empty cells with black blocks, and with coloured ones that are unlike their
/// neighbours.
pub(super) fn fill_with_lone_blocks(board: &mut Grid, rng: &mut Rng) {
    let colours = rng.between(3, COLOURS);
    let blacks = rng.pick(&[0, 0, 10, 25, 50]);
    for point in board.points() {
        if board.get(point) == EMPTY {
            let colour = unlike(board, &[point], colours, rng);
            board.set(point, if rng.chance(blacks) { BLACK } else { colour });
        }
    }
}

/// One of so many colours that no neighbour of some cells has, or else black.
pub(super) fn unlike(board: &Grid, cells: &[Point], colours: usize, rng: &mut Rng) -> u8 {
    let first = rng.below(colours);
    let mut colours = (0..colours).map(|step| ((first + step) % colours) as u8 + 1);
    let near = || cells.iter().flat_map(|&point| neighbours(point));
    let is_free = |&colour: &u8| near().all(|point| board.get(point) != colour);
    colours.find(is_free).unwrap_or(BLACK)
}
