//! A bound on what the balls in hand can remove: damage spreads only so far with each ball.
//!
//! It plays every line at once, ball by ball, and gives each the benefit of every doubt. In each
//! column the bricks under the lowest that may have been hit are *intact*: in every line they are
//! still there, and have not moved. A bomb above them is taken to be in every cell that it could
//! have fallen to. So the chains on this one wall cover those of every real line.
//!
//! A column whose shot is asleep gets no ball until the damage reaches what that shot would take.

use super::sleeping::Sleeping;
use crate::bricks::layout::{Layout, Planes};

/// Where many bombs reach far, the bound is slow to work out, and damage spreads too fast for it.
#[inline(always)]
pub(super) fn is_worth_trying<L: Layout>(wall: &Planes<L>) -> bool {
    4 * wall.far_reaching().count() <= wall.bombs.count()
}

/// False only if no line removes more than `floor` bricks, of those that take the `blasted` ones
/// and go on with one or more shots and then spare balls, `balls` in all.
#[inline(always)]
pub(super) fn may_remove_more<L: Layout>(
    floor: usize,
    wall: &Planes<L>,
    blasted: L,
    balls: usize,
    sleeping: Sleeping<L>,
) -> bool {
    // The same code twice, so that the copy for walls of 1s and 2s is compiled without the rest.
    if wall.far_reaching().is_empty() {
        spread_damage::<L, true>(floor, wall, blasted, balls, sleeping)
    } else {
        spread_damage::<L, false>(floor, wall, blasted, balls, sleeping)
    }
}

#[inline(always)]
fn spread_damage<L: Layout, const ONLY_TWOS: bool>(
    floor: usize,
    wall: &Planes<L>,
    blasted: L,
    balls: usize,
    mut sleeping: Sleeping<L>,
) -> bool {
    let bricks = wall.bricks.count();
    let mut wall = wall.with_bombs_in(!blasted);
    if ONLY_TWOS {
        wall.extra_reach = [L::EMPTY; 3];
    }
    let fallen = wall.map(
        #[inline(always)]
        |plane| plane.down_to_floor(),
    );
    let mut intact = wall.bricks & blasted.under_lowest();
    // The intact bricks that no ball can have dug down to yet.
    let mut buried = intact;
    for spare_balls in (0..balls).rev() {
        // Not even clearing the wall with this ball would be enough.
        if bricks + spare_balls <= floor {
            return false;
        }
        wall.add_bombs(&fallen.with_bombs_in(wall.bricks & !intact));
        buried = buried.lowered(1) | buried & sleeping.cells();
        let shafts = !(wall.bombs & !buried).under_lowest();
        let hit = shafts.chains(&wall) & wall.bricks;
        // The next round counts all that is above a hit as lost, so this one may as well.
        intact = intact
            & if spare_balls > 0 {
                hit.under_lowest()
            } else {
                !hit
            };
        if bricks - intact.count() + spare_balls > floor {
            return true;
        }
        buried = buried & intact;
        sleeping = sleeping.after(hit.columns());
    }
    false
}

#[cfg(test)]
mod tests {
    use gridfall_model::bricks::{Game, Wall};

    use super::*;
    use crate::bricks::layout::{Compact, Portable, Wide};
    use crate::bricks::search::position::Position;

    /// The bound after the bomb on the left has gone off, with 3 bricks. The shot on the right
    /// sleeps if it is said to take from some columns.
    fn most<L: Layout>(balls: usize, takes_from: Option<u64>) -> usize {
        let rows = [[2, 1, 1, 1, 1], [1, 1, 1, 1, 2], [1, 1, 1, 1, 1]];
        let game = Game::new(Wall::from_rows(&rows).unwrap(), balls + 1).unwrap();
        let start = Position::<L>::start(&game);
        let mut sleeping = Sleeping::none();
        if let Some(columns) = takes_from {
            let mut right = start.shot(4);
            right.blast.columns = columns;
            sleeping.add(&right);
        }
        let blast = start.shot(0).blast;
        let sleeping = sleeping.after(blast.columns);
        let may =
            |&floor: &usize| may_remove_more(floor, &start.wall, blast.cells, balls, sleeping);
        (0..).take_while(may).count()
    }

    fn check<L: Layout>() {
        // It takes two balls to dig to the other bomb, which removes 4 bricks.
        assert_eq!([1, 2].map(|balls| most::<L>(balls, None)), [3, 7]);
        assert_eq!(most::<L>(2, Some(0b11000)), 4);
        assert_eq!(most::<L>(2, Some(0b11110)), 7);
    }

    #[test]
    fn damage_spreads_ball_by_ball_from_the_columns_that_are_awake() {
        check::<Compact<Portable>>();
        check::<Wide<Portable>>();
    }
}
