/// Ways to solve a game that must all give the same tile. Only tests leave the default, in which
/// every field is false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(unreachable_pub, reason = "exported by the `testing` feature")]
pub struct Switches {
    /// Use the portable back end even where there is AVX2.
    pub portable: bool,
    /// Do not prune by the sum of the tiles that can still become part of the target.
    pub no_bound: bool,
    /// Make the last moves without first looking where they put the useful tiles.
    pub no_preview: bool,
    /// Follow moves that change nothing.
    pub keep_still_moves: bool,
    /// After a move that joined nothing, try the moves along the same axis too.
    pub keep_idle_axis: bool,
    /// Do not remember boards.
    pub no_table: bool,
    /// Use the table right down to the last move.
    pub eager_table: bool,
    /// Give the table room for only a few boards, so that it must forget some.
    pub tiny_table: bool,
    /// Give every board the same hash in the table.
    pub colliding: bool,
    /// Run the beam before the first move, and not only in a deep search.
    pub eager_beam: bool,
    /// Share even the smallest search between two threads.
    pub two_threads: bool,
}
