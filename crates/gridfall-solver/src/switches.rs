//! Ways to solve a game that must all give the same answer.
//!
//! Tests turn a rule off to check it against the rest, or make a small board take a path that is
//! meant for large ones. The benchmark turns each rule off to show what it gains.

/// One departure from the way in which a solver works for its users. A solver ignores those that
/// do not concern it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(unreachable_pub, reason = "exported by the `testing` feature")]
#[cfg_attr(
    not(feature = "testing"),
    allow(dead_code, reason = "only tests throw a switch")
)]
pub enum Switch {
    /// Use the portable back end, whatever the CPU has.
    Portable,
    /// Use the tables and the bounds on every game and at every depth, even where they do not pay.
    Eager,
    /// Share even the smallest search between two threads.
    TwoThreads,
    /// Bricks: give every wall the same hash in the tables.
    Colliding,
    /// Leave room to remember very little, so that something has to be forgotten.
    ShortMemory,
    /// Do not remember positions.
    NoTable,
    /// Do not prune by the most that the remaining moves can do.
    NoBound,
    /// Do not look for a good line before the exact search.
    NoBeam,

    /// Bricks: use the 64x64 layout for small walls too.
    Wide,
    /// Bricks: search a second time, for nothing worse than the best line, and return that.
    Tight,
    /// Bricks: try every order of shots that commute.
    NoSleeping,
    /// Bricks: search a game of few balls depth first too.
    NoBreadth,
    /// Bricks: work out each last shot of a line, without first bounding them together.
    NoLastShots,
    /// Bricks: try both of two shots that start the same chain.
    NoTwins,
    /// Bricks: do not prune by searching the parts of a wall apart.
    NoParts,

    /// 2048: make the last moves without first looking where they put the useful tiles.
    NoPreview,
    /// 2048: move along an axis again where other lines match all that do.
    NoIdleAxis,

    /// Mineral: glide after every step of a walk, and only a few rows at a time.
    EagerGlides,
    /// Mineral: record every walk, in short legs over small tiles.
    EagerTrails,
    /// Mineral: remember every piece that lands, and look for one after every word of a fill.
    EagerMemory,
    /// Mineral: lift a remembered piece even when it falls alone.
    NoSliding,
    /// Mineral: walk a cell at a time, also where an outline is straight.
    NoGlides,
    /// Mineral: record no walk.
    NoTrails,
    /// Mineral: remember no piece.
    NoMemory,
    /// Mineral: let a fill search through a remembered piece like any other cells.
    NoJoining,
    /// Mineral: fill a word at a time, also where row after row is alike.
    NoStrands,
}

/// A set of switches that is quick to ask. Users get the default, which is empty.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Switches(u32);

impl Switches {
    pub(crate) fn of(switches: &[Switch]) -> Switches {
        let mut bits = 0;
        for &switch in switches {
            bits |= 1 << switch as u32;
        }
        Switches(bits)
    }

    #[inline(always)]
    pub(crate) fn has(self, switch: Switch) -> bool {
        self.0 >> switch as u32 & 1 == 1
    }
}
