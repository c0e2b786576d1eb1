//! A bound on what the balls in hand can remove: damage spreads only so far with each ball.
//!
//! It plays every line at once, ball by ball, and gives each the benefit of every doubt. In each
//! column the bricks under the lowest that may have been hit are *intact*: in every line they are
//! still there, and have not moved. A bomb above them is taken to be in every cell that it could
//! have fallen to. So the chains on this one wall cover those of every real line.
//!
//! A column whose shot is asleep gets no ball until the damage reaches what that shot would take.

use super::Position;
use super::open::Open;
use crate::bricks::backend::Backend;
use crate::bricks::layout::{Blast, Layout, Planes};

/// Where many bombs reach far, the bound is slow to work out, and damage spreads too fast for it.
#[inline(always)]
pub(super) fn is_worth_trying<L: Layout>(wall: &Planes<L>) -> bool {
    4 * wall.far_reaching().count() <= wall.bombs.count()
}

/// False only if no line that begins with `blast`, and goes on with one or more shots and then
/// spare balls, `balls` in all, removes more than `floor` bricks.
#[inline(always)]
pub(super) fn may_remove_more<L: Layout>(
    floor: usize,
    position: &Position<L>,
    blast: &Blast<L>,
    balls: usize,
    open: &Open<L>,
    backend: impl Backend,
) -> bool {
    // The same code twice, so that the copy for walls of 1s and 2s is compiled without the rest.
    match position.wall.if_only_twos() {
        Some(wall) => spread_damage(floor, wall, blast, balls, open, backend),
        None => spread_damage(floor, position.wall.clone(), blast, balls, open, backend),
    }
}

#[inline(always)]
fn spread_damage<L: Layout>(
    floor: usize,
    mut wall: Planes<L>,
    blast: &Blast<L>,
    balls: usize,
    open: &Open<L>,
    backend: impl Backend,
) -> bool {
    let bricks = wall.bricks.count();
    wall.change_bombs(
        #[inline(always)]
        |bombs| bombs & !blast.cells,
    );
    let (mut intact, mut changed) = (wall.bricks & blast.cells.under_lowest(), blast.columns);
    // The intact bricks that no ball can have dug down to yet.
    let mut buried = intact;
    for spare_balls in (0..balls).rev() {
        let shaken = wall.bricks & !intact;
        wall.change_bombs(
            #[inline(always)]
            |bombs| bombs | bombs.down_to_floor() & shaken,
        );
        buried = buried.lowered(1) | buried & open.sleeping_through(changed);
        let shafts = !(wall.bombs & !buried).under_lowest();
        let hit = shafts.chains(&wall, backend) & wall.bricks;
        if bricks - (intact & !hit).count() + spare_balls > floor {
            return true;
        }
        intact = intact & hit.under_lowest();
        buried = buried & intact;
        changed |= hit.columns_on(backend);
    }
    false
}

#[cfg(test)]
mod tests {
    use gridfall_model::Cell;
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::backend::Portable;
    use crate::bricks::layout::{Compact, Wide};

    /// The bound after the bomb on the left has gone off, with 3 bricks. A shot that sleeps is
    /// given by its column and those that it takes from.
    fn most<L: Layout>(balls: usize, (column, takes_from): (usize, u64)) -> usize {
        let rows = [[2, 1, 1, 1, 1], [1, 1, 1, 1, 2], [1, 1, 1, 1, 1]];
        let game = Game::new(Wall::from_rows(&rows).unwrap(), balls + 1).unwrap();
        let start = Position::<L>::start(&game);
        let blast = L::blast(&start.wall, Cell { row: 2, column: 0 }, Portable);
        let mut open = Open::empty(0);
        open.add(column, takes_from);
        open.asleep = u64::from(takes_from != 0) << column;
        let may = |&it: &usize| may_remove_more(it, &start, &blast, balls, &open, Portable);
        (0..).take_while(may).count()
    }

    fn check<L: Layout>() {
        // It takes two balls to dig to the other bomb, which removes 4 bricks.
        assert_eq!([1, 2].map(|balls| most::<L>(balls, (4, 0))), [3, 7]);
        assert_eq!(most::<L>(2, (4, 0b11000)), 4);
        assert_eq!(most::<L>(2, (4, 0b11110)), 7);
    }

    #[test]
    fn damage_spreads_ball_by_ball_from_the_columns_that_are_awake() {
        check::<Compact>();
        check::<Wide>();
    }
}
