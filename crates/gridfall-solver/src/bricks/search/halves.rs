//! Cuts a wall in two where no chain can ever cross.
//!
//! A *bomb* is a brick of 2 or more. A `u64` here is a set of columns, with the leftmost in bit 0.

use super::position::Position;
use crate::bits::{around, length, ones};
use crate::bricks::layout::Layout;

/// The most even cut that no bomb reaches across to a column with a bomb. The half with fewer
/// bombs comes first. Each half has all the balls.
#[inline(always)]
pub(super) fn halves<L: Layout>(whole: &Position<L>) -> Option<[Position<L>; 2]> {
    let bombs = whole.wall.bombs;
    let mut most = 0;
    let mut smaller = None;
    for cut in ones(cuts(whole)) {
        let left = (1 << cut) - 1;
        let on_left = (bombs & L::whole_columns(left)).count();
        // The side with fewer bombs: its count, and its columns.
        let (fewer, half) = (on_left, left).min((bombs.count() - on_left, !left));
        if fewer >= most {
            most = fewer;
            smaller = Some(half);
        }
    }
    let smaller = smaller?;
    Some([part(whole, smaller), part(whole, !smaller)])
}

/// The columns at which a right half can begin: each has a bomb, and no bomb on either side of the
/// cut reaches a column with a bomb on the other.
#[inline(always)]
fn cuts<L: Layout>(whole: &Position<L>) -> u64 {
    let armed = whole.wall.bombs.columns();
    // Every bomb reaches the next column, so only the first of a run of such columns can begin a
    // half. The leftmost of all cannot, as the other half would have no bomb.
    let mut cuts = armed & !(armed << 1) & armed.wrapping_sub(1);
    if cuts != 0 {
        // The wall seen from above: each column has at least the reach of any bomb in it.
        let columns = whole.wall.map(
            #[inline(always)]
            |plane| plane.columns(),
        );
        for column in ones(columns.far_reaching()) {
            let linked = around(column, columns.reach_at(column)) & armed;
            let after_first = !(linked ^ (linked - 1));
            cuts &= !(after_first & around(0, length(linked) - 1));
        }
    }
    cuts
}

/// The bombs of these columns, and only those bricks that can matter to them.
#[inline(always)]
fn part<L: Layout>(whole: &Position<L>, columns: u64) -> Position<L> {
    let mut part = whole.clone();
    let wall = &mut part.wall;
    *wall = wall.with_bombs_in(L::whole_columns(columns));
    let armed = wall.bombs.columns();
    // The columns from the first with a bomb to the last.
    let span = !(!armed & (armed - 1)) & around(0, length(armed) - 1);
    let in_reach = wall.bombs.chains(wall);
    // A column that 2s reach from one side only sinks no faster than the highest of those 2s, so
    // its bricks above that 2 change no count. Any other column may need them to fill its gaps.
    let beside = if wall.far_reaching().is_empty() {
        in_reach.down_to_floor()
    } else {
        in_reach.filled()
    };
    wall.bricks = wall.bricks & (L::whole_columns(span) | beside);
    part.bricks = wall.bricks.count();
    part
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::{Compact, Portable};

    fn position(rows: &[[u8; 8]]) -> Position<Compact<Portable>> {
        Position::start(&Game::new(Wall::from_rows(rows).unwrap(), 1).unwrap())
    }

    #[test]
    fn a_cut_lies_where_no_bomb_reaches_a_column_with_a_bomb() {
        let cuts_of = |row| cuts(&position(&[row]));
        assert_eq!(cuts_of([1, 2, 2, 1, 2, 0, 1, 2]), 0b1001_0000);
        assert_eq!(cuts_of([1, 2, 2, 1, 3, 0, 1, 2]), 0b1000_0000);
        assert_eq!(cuts_of([1, 2, 1, 1, 4, 0, 1, 2]), 0);
    }

    #[test]
    fn both_halves_keep_what_they_can_reach_of_the_column_between_them() {
        let whole = position(&[[1, 2, 1, 1, 1, 1, 1, 1], [1, 2, 1, 2, 1, 1, 1, 1]]);
        let [smaller, larger] = halves(&whole).unwrap();
        let right = position(&[[0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 1, 2, 1, 0, 0, 0]]);
        let left = position(&[[1, 2, 1, 0, 0, 0, 0, 0], [1, 2, 1, 0, 0, 0, 0, 0]]);
        assert!(smaller.wall == right.wall && larger.wall == left.wall);
    }

    #[test]
    fn a_column_that_bombs_reach_from_two_columns_is_kept_whole() {
        for (floor, column) in [([2, 1, 2, 0, 0, 0, 0, 0], 1), ([3, 2, 1, 0, 0, 0, 0, 0], 2)] {
            let whole = position(&[[1, 1, 1, 0, 0, 0, 0, 0], floor]);
            assert_eq!(part(&whole, 0b111).wall.bricks.column(column), 0b11);
        }
    }
}
