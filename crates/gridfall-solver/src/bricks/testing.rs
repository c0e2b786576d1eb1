use gridfall_model::bricks::{Game, Solution, Wall};

pub use super::switches::Switches;
use super::{Play, Solver};

impl Switches {
    /// One switch for each of the low bits, so that a fuzzer can draw them.
    pub fn from_bits(bits: u16) -> Switches {
        let bit = |index: u32| bits >> index & 1 == 1;
        Switches {
            portable: bit(0),
            wide: bit(1),
            no_deferring: bit(2),
            no_sleeping: bit(3),
            no_reuse: bit(4),
            no_bound: bit(5),
            no_table: bit(6),
            no_beam: bit(7),
            no_groups: bit(8),
            eager: bit(9),
            colliding: bit(10),
            two_threads: bit(11),
            no_twins: bit(12),
            tight: bit(13),
            no_parts: bit(14),
        }
    }

    /// The default first; then every layout on every back end, and each rule switched off.
    pub fn each() -> Vec<Switches> {
        let usual = Switches::default();
        let deep = Switches {
            eager: true,
            ..usual
        };
        // On a small wall the beam finds the best line, which would hide a rule that prunes it.
        let proof = Switches {
            tight: true,
            no_beam: true,
            no_groups: true,
            ..deep
        };
        vec![
            usual,
            Switches {
                portable: true,
                ..usual
            },
            Switches {
                wide: true,
                ..usual
            },
            Switches {
                portable: true,
                wide: true,
                ..usual
            },
            Switches {
                no_deferring: true,
                ..usual
            },
            Switches {
                no_sleeping: true,
                ..usual
            },
            Switches {
                no_reuse: true,
                ..usual
            },
            Switches {
                no_twins: true,
                ..usual
            },
            deep,
            Switches {
                no_beam: true,
                ..deep
            },
            proof,
            Switches {
                wide: true,
                ..proof
            },
            Switches {
                no_bound: true,
                colliding: true,
                ..proof
            },
            Switches {
                no_table: true,
                no_parts: true,
                ..proof
            },
            Switches {
                no_bound: true,
                no_parts: true,
                ..proof
            },
            Switches {
                no_sleeping: true,
                no_bound: true,
                ..proof
            },
            Switches {
                two_threads: true,
                ..proof
            },
        ]
    }

    /// A solver that works this way.
    pub fn solver<'a>(self) -> Solver<'a> {
        Solver::with_switches(self).threads(if self.two_threads { 2 } else { 1 })
    }

    /// Solves a game this way.
    pub fn solve(self, game: &Game) -> Solution {
        self.solver().solve(game)
    }

    /// Plays on this layout and back end.
    pub fn play(self, wall: &Wall) -> Play {
        Play::with_switches(wall, self)
    }
}
