use gridfall_model::tiles::{Board, Game, Solution};

pub use super::switches::Switches;
use super::{Play, Solver};

impl Switches {
    /// One switch for each of the low bits, so that a fuzzer can draw them.
    pub fn from_bits(bits: u16) -> Switches {
        let bit = |index: u32| bits >> index & 1 == 1;
        Switches {
            portable: bit(0),
            no_bound: bit(1),
            keep_still_moves: bit(2),
            keep_idle_axis: bit(3),
            no_table: bit(4),
            eager_table: bit(5),
            tiny_table: bit(6),
            eager_beam: bit(7),
            two_threads: bit(8),
            no_preview: bit(9),
            colliding: bit(10),
        }
    }

    /// The default first; then each back end, each rule switched off, and what only a deep search
    /// would use switched on.
    pub fn each() -> Vec<Switches> {
        let usual = Switches::default();
        let deep = Switches {
            eager_table: true,
            ..usual
        };
        let with = |mut switches: Switches, set: fn(&mut Switches)| {
            set(&mut switches);
            switches
        };
        vec![
            usual,
            with(usual, |it| it.portable = true),
            with(usual, |it| it.no_preview = true),
            with(usual, |it| it.no_table = true),
            with(usual, |it| it.keep_still_moves = true),
            with(usual, |it| it.keep_idle_axis = true),
            with(usual, |it| it.eager_beam = true),
            deep,
            with(deep, |it| (it.no_bound, it.no_preview) = (true, true)),
            with(deep, |it| it.tiny_table = true),
            with(deep, |it| it.colliding = true),
            with(deep, |it| it.two_threads = true),
        ]
    }

    /// A solver that works this way.
    pub fn solver<'a>(self) -> Solver<'a> {
        Solver::with_switches(self).threads(1)
    }

    /// Solves a game this way.
    pub fn solve(self, game: &Game) -> Solution {
        self.solver().solve(game)
    }

    /// How many boards the exact search looks at, to solve a game this way.
    pub fn count_nodes(self, game: &Game) -> u64 {
        self.solver().search(game).nodes
    }

    /// Plays on this back end.
    pub fn play(self, board: &Board) -> Play {
        Play::with_switches(board, self)
    }
}
