//! A value of each of gridfall's own puzzles, for [`Verify::new`](crate::Verify::new).

use crate::puzzles::{
    Blizzard, Bricks, Marbles, Mineral, Mineral2, Monomino, MonominoHard, Puyo, Shark, Tiles,
    TilesHard,
};

/// `mineral`, BOJ 2933. The answer is the last cave.
pub const MINERAL: Mineral = Mineral;
/// `mineral2`, BOJ 18500, where a cluster may catch on a ledge. The answer is the last cave.
pub const MINERAL2: Mineral2 = Mineral;
/// `bricks`, SW Expert Academy 5656. The answer is the fewest bricks that can be left.
pub const BRICKS: Bricks = Bricks;
/// `puyo`, BOJ 11559. The answer is the number of steps in the chain.
pub const PUYO: Puyo = Puyo;
/// `shark`, BOJ 21609. The answer is the total score.
pub const SHARK: Shark = Shark;
/// `2048`, BOJ 12100, with five moves. The answer is the largest tile.
pub const TILES: Tiles = Tiles;
/// `2048-hard`, BOJ 12094, with ten moves. The answer is the largest tile.
pub const TILES_HARD: TilesHard = Tiles;
/// `monomino`, BOJ 20061. The answer is the score, and on a second line the tiles that are left.
pub const MONOMINO: Monomino = Monomino;
/// `monomino-hard`, BOJ 19235, where each block slides on by itself. The answer has the same form.
pub const MONOMINO_HARD: MonominoHard = Monomino;
/// `blizzard`, BOJ 21611. The answer is the total score.
pub const BLIZZARD: Blizzard = Blizzard;
/// `marbles`, BOJ 13460. The answer is the fewest tilts that win, or -1.
pub const MARBLES: Marbles = Marbles;
