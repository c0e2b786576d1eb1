/// Ways to play a game that must all give the same events. Only tests leave the default, in which
/// every field is false. Most make a small cave take a path that is meant for large ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(unreachable_pub, reason = "exported by the `testing` feature")]
pub struct Switches {
    /// Glide after every step of a walk, and only a few rows at a time.
    pub eager_glides: bool,
    /// Record every walk, in short legs over small tiles.
    pub eager_trails: bool,
    /// Remember every piece that lands, and look for one after every word of a fill.
    pub eager_memory: bool,
    /// Remember one piece at a time.
    pub short_memory: bool,
    /// Lift a remembered piece even when it falls alone.
    pub no_sliding: bool,
}
