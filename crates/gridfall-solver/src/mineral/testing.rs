use gridfall_model::mineral::{Cave, Game, Solution};

pub use super::switches::Switches;
use super::{Play, solve_with};

impl Switches {
    /// One switch for each of the low bits, so that a fuzzer can draw them.
    pub fn from_bits(bits: u16) -> Switches {
        let bit = |index: u32| bits >> index & 1 == 1;
        Switches {
            eager_glides: bit(0),
            eager_trails: bit(1),
            eager_memory: bit(2),
            short_memory: bit(3),
            no_sliding: bit(4),
        }
    }

    /// The default first; then each fast path where no other can do its work, and all together.
    pub fn each() -> Vec<Switches> {
        let usual = Switches::default();
        let remembering = Switches {
            eager_memory: true,
            ..usual
        };
        vec![
            usual,
            Switches {
                eager_trails: true,
                ..usual
            },
            Switches {
                eager_glides: true,
                no_sliding: true,
                ..remembering
            },
            Switches {
                short_memory: true,
                ..remembering
            },
            Switches {
                eager_glides: true,
                eager_trails: true,
                ..remembering
            },
        ]
    }

    /// Solves a game this way.
    pub fn solve(self, game: &Game) -> Solution {
        solve_with(game, self, &mut |_| {})
    }

    /// Plays this way.
    pub fn play(self, cave: &Cave) -> Play {
        Play::with_switches(cave, self)
    }
}
