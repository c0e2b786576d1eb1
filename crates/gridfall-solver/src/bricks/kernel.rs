//! Picks the layout and the back end for a wall, so that the code above needs no type parameters.

use std::marker::PhantomData;

use gridfall_model::Cell;
use gridfall_model::bricks::{Game, Wall};

use super::backend::{Backend, Portable};
use super::layout::{Compact, Layout, Planes, Wide};
use super::search::{self, Context, Line, Position};
use crate::bits::{around, length, ones};
use crate::switches::{Switch, Switches};

pub(super) trait Kernel {
    /// Drops one ball. Returns the wall afterwards and, for each column, the rows that it lost.
    /// Returns nothing if the column is empty.
    fn drop_ball(&self, wall: &Wall, column: usize) -> Option<(Wall, Vec<u64>)>;

    /// [`search::quick_search`], or nothing if a brick stands above a gap.
    fn quick_search(&self, game: &Game, context: &Context<'_>) -> Option<Line>;

    /// [`search::prove`], on a wall with no brick above a gap.
    fn prove(&self, game: &Game, known: Line, context: &Context<'_>) -> Line;
}

pub(super) fn kernel(wall: &Wall, switches: Switches) -> Box<dyn Kernel> {
    fn on<B: Backend>(backend: B, compact: bool) -> Box<dyn Kernel> {
        if compact {
            Box::new(Instance(backend, PhantomData::<Compact>))
        } else {
            Box::new(Instance(backend, PhantomData::<Wide>))
        }
    }
    let compact = Compact::fits(wall) && !switches.has(Switch::Wide);
    #[cfg(target_arch = "x86_64")]
    if let Some(x86) = super::backend::X86::detect().filter(|_| !switches.has(Switch::Portable)) {
        return on(x86, compact);
    }
    on(Portable, compact)
}

/// It has no size, so its box allocates nothing.
struct Instance<L, B>(B, PhantomData<L>);

impl<L: Layout, B: Backend> Kernel for Instance<L, B> {
    fn drop_ball(&self, wall: &Wall, column: usize) -> Option<(Wall, Vec<u64>)> {
        let mut packed = L::pack(wall);
        let row = length(packed.bricks.column(column)).checked_sub(1)?;
        let blast = L::blast(&packed, Cell { row, column }, self.0);
        L::collapse(
            &mut packed,
            &blast.cells,
            around(0, wall.width() - 1),
            self.0,
        );
        let lost = (0..wall.width())
            .map(|column| blast.cells.column(column))
            .collect();
        Some((unpack(&packed, wall), lost))
    }

    fn quick_search(&self, game: &Game, context: &Context<'_>) -> Option<Line> {
        let start = self.0.run(
            #[inline(always)]
            || Position::<L>::start(game),
        );
        start
            .is_settled()
            .then(|| search::quick_search(&start, self.0, context))
    }

    fn prove(&self, game: &Game, known: Line, context: &Context<'_>) -> Line {
        search::prove(&Position::<L>::start(game), known, self.0, context)
    }
}

fn unpack(packed: &Planes<impl Layout>, like: &Wall) -> Wall {
    let mut wall = Wall::new(like.width(), like.height()).expect("the size came from a wall");
    for column in 0..wall.width() {
        for row in ones(packed.bricks.column(column)) {
            let cell = Cell { row, column };
            let reach = if packed.bombs.column(column) >> row & 1 == 1 {
                packed.reach(cell)
            } else {
                0
            };
            wall.set(cell, reach as u8 + 1)
                .expect("bricks only move down");
        }
    }
    wall
}
