use std::fmt;

/// A problem as one judge sets it. The two mineral judges differ only in what is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judge {
    /// BOJ 2933.
    Mineral,
    /// BOJ 18500, where a cluster may catch on a ledge.
    Mineral2,
    /// SW Expert Academy 5656.
    Bricks,
}

impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Judge::Mineral => "mineral",
            Judge::Mineral2 => "mineral2",
            Judge::Bricks => "bricks",
        })
    }
}
