//! The kinds of cave. A shape may leave minerals loose; they are cleared or propped up when the
//! game is made.

mod built;
mod grown;
mod ledges;
mod parts;

use gridfall_harness::{Grid, Rng, Shape, Size, Sizes};

/// No bound on a side.
const MAX: usize = usize::MAX;

/// Each has its name, its weight and its function, and is described in the messages, as
/// `shape-NAME`. In those functions a list for `pick` repeats what is to be common, and its numbers
/// are mostly percentages. They give variety, and the tests of strength say whether it is enough.
pub(super) const SHAPES: &[Shape] = &[
    Shape::board("noise", 6, grown::noise),
    Shape::board("trees", 4, grown::trees).at_least(2, 2),
    Shape::board("tangle", 3, grown::tangle).at_least(4, 4),
    Shape::board("pebbles", 2, grown::pebbles).at_least(3, 2),
    Shape::board("stalks", 3, built::stalks).at_least(2, 3),
    Shape::board("hanging", 2, built::hanging).at_least(3, 3),
    Shape::board("slabs", 3, built::slabs).at_least(2, 3),
    Shape::board("snakes", 2, built::snakes).at_least(3, 3),
    Shape::board("loops", 2, built::loops).at_least(3, 3),
    Shape::board("long-drop", 3, built::long_drop).at_least(2, 3),
    Shape::board("perches", 3, built::perches).at_least(5, 4),
    Shape::board("hooks", 5, ledges::hooks).at_least(5, 7),
    Shape::board("rings", 3, ledges::rings).at_least(7, 9),
    Shape::board("teeth", 3, ledges::teeth).at_least(5, 11),
    Shape::board("jaws", 4, ledges::jaws).at_least(5, 8),
    Shape::board("full", 1, |_, size| size.grid(|_| 1)),
    Shape::board("empty", 1, |_, size| size.empty_grid()),
    Shape::board("one-row", 1, grown::noise).within(Sizes::boards(1..=MAX, 1..=1)),
    Shape::board("one-column", 1, column).within(Sizes::boards(1..=1, 1..=MAX)),
    Shape::board("tall", 2, any).within(Sizes::boards(2..=5, 16..=MAX)),
    Shape::board("wide", 2, any).within(Sizes::boards(16..=MAX, 2..=5)),
    Shape::board("word-edge", 2, any).within(Sizes::boards(63..=66, 2..=MAX)),
];

fn column(rng: &mut Rng, size: Size) -> Grid {
    let top = rng.often_at_edge(1, size.height);
    Grid::from_fn(1, size.height, |(_, y)| (y < top).into())
}

/// For the shapes that are only a size.
fn any(rng: &mut Rng, size: Size) -> Grid {
    let draws = [
        grown::noise,
        grown::trees,
        built::stalks,
        built::slabs,
        built::long_drop,
    ];
    rng.pick(&draws)(rng, size)
}
