use gridfall_harness::Judge;

/// The puzzle argument that every subcommand takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Puzzle {
    /// BOJ 2933; also `2933`
    #[value(alias = "2933")]
    Mineral,
    /// BOJ 18500; also `18500`
    #[value(alias = "18500")]
    Mineral2,
    /// SW Expert Academy 5656; also `5656`
    #[value(alias = "5656")]
    Bricks,
}

impl Puzzle {
    pub(crate) fn judge(self) -> Judge {
        match self {
            Puzzle::Mineral => Judge::Mineral,
            Puzzle::Mineral2 => Judge::Mineral2,
            Puzzle::Bricks => Judge::Bricks,
        }
    }
}
