/// Ways to solve a game that must all give the same count. Only tests leave the default, in which
/// every field is false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(unreachable_pub, reason = "exported by the `testing` feature")]
pub struct Switches {
    /// Use the portable back end even where PEXT is fast.
    pub portable: bool,
    /// Use the 64x64 layout for small walls too.
    pub wide: bool,
    /// Try every ball on its own, 1s included.
    pub no_deferring: bool,
    /// Try every order of shots that commute.
    pub no_sleeping: bool,
    /// Try both of two shots that start the same chain.
    pub no_twins: bool,
    /// Work out every blast afresh at every step.
    pub no_reuse: bool,
    /// Do not prune by how far damage can spread.
    pub no_bound: bool,
    /// Do not prune by searching the parts of a wall apart.
    pub no_parts: bool,
    /// Do not remember positions.
    pub no_table: bool,
    /// Do not look for a good line before the exact search.
    pub no_beam: bool,
    /// Do not solve independent groups of columns apart.
    pub no_groups: bool,
    /// Treat every game as deep, and use the table, the bound and the parts even where they do not pay.
    pub eager: bool,
    /// Search a second time, for nothing worse than the best line, and return what that finds.
    pub tight: bool,
    /// Give every wall the same hash in the table.
    pub colliding: bool,
    /// Solve on two threads.
    pub two_threads: bool,
}
