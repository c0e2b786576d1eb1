//! Picks the layout and the back end for a wall, so that the code above needs no type parameters.

use std::marker::PhantomData;

use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Solution, Wall};

use super::layout::{Backend, Compact, Layout, Planes, Portable, Wide};

use super::context::Context;
use super::search::{self, Position};
use crate::bits::{around, length};
use crate::switches::{Switch, Switches};

pub(super) trait Kernel {
    /// Drops one ball. Returns the wall afterwards and, for each column, the rows that it lost.
    /// Returns nothing if the column is empty.
    fn drop_ball(&self, wall: &Wall, column: usize) -> Option<(Wall, Vec<u64>)>;

    /// [`search::quick_search`], or nothing if a brick stands above a gap.
    fn quick_search(&self, game: &Game, context: &Context<'_>) -> Option<Solution>;

    /// [`search::prove`], on a wall with no brick above a gap.
    fn prove(&self, game: &Game, known: Solution, context: &Context<'_>) -> Solution;
}

pub(super) fn kernel(wall: &Wall, switches: Switches) -> &'static dyn Kernel {
    let fits = wall.width().max(wall.height()) <= Compact::<Portable>::SIDE;
    let is_compact = fits && !switches.has(Switch::Wide);
    #[cfg(target_arch = "x86_64")]
    if !switches.has(Switch::Portable)
        && let Some(kernel) = super::x86::kernel(is_compact)
    {
        return kernel;
    }
    kernel_on::<Portable>(is_compact)
}

pub(super) fn kernel_on<B: Backend>(is_compact: bool) -> &'static dyn Kernel {
    if is_compact {
        &PhantomData::<Compact<B>>
    } else {
        &PhantomData::<Wide<B>>
    }
}

impl<L: Layout> Kernel for PhantomData<L> {
    fn drop_ball(&self, wall: &Wall, column: usize) -> Option<(Wall, Vec<u64>)> {
        let mut packed = L::pack(wall);
        let row = length(packed.bricks.column(column)).checked_sub(1)?;
        let lost = L::blast(&packed, Cell { row, column }).cells;
        // Every column settles, as the wall may have had bricks above gaps.
        L::collapse(&mut packed, &lost, around(0, wall.width() - 1));
        let lost = (0..wall.width()).map(|column| lost.column(column));
        Some((unpack(&packed, wall), lost.collect()))
    }

    fn quick_search(&self, game: &Game, context: &Context<'_>) -> Option<Solution> {
        let start = L::run(
            #[inline(always)]
            || Position::<L>::start(game),
        );
        start
            .is_settled()
            .then(|| search::quick_search(&start, context))
    }

    fn prove(&self, game: &Game, known: Solution, context: &Context<'_>) -> Solution {
        search::prove(&Position::<L>::start(game), known, context)
    }
}

fn unpack(packed: &Planes<impl Layout>, like: &Wall) -> Wall {
    let value = |cell: Cell| {
        let is_in = |plane: &_| Layout::column(plane, cell.column) >> cell.row & 1 == 1;
        if is_in(&packed.bombs) {
            packed.reach(cell) as u8 + 1
        } else {
            is_in(&packed.bricks).into()
        }
    };
    Wall::from_fn(like.width(), like.height(), value).expect("it was packed from such a wall")
}
