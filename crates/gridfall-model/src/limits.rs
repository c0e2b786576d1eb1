//! The largest games that gridfall takes. A later release may raise them.

/// The most rows, and the most columns, of a cave.
pub const MAX_CAVE_SIDE: usize = 10_000;
/// The most throws in a mineral game.
pub const MAX_THROWS: usize = 10_000_000;
/// The most rows, and the most columns, of a wall.
pub const MAX_WALL_SIDE: usize = 64;
/// The most balls in a bricks game.
pub const MAX_BALLS: usize = 32;
/// The most games in one bricks file.
pub const MAX_CASES: usize = 1_000_000;
/// The most rows, and the most columns, of a square board.
pub const MAX_BOARD_SIDE: usize = 64;
/// The most moves in a 2048 game.
pub const MAX_MOVES: usize = 32;
/// The most that the tiles of a 2048 board add up to, and so the largest tile that can be given or
/// made. Readers of JSON hold numbers exactly up to here.
pub const MAX_TILE_SUM: u64 = 1 << 53;
/// The most colours in a shark game, and the highest colour of a block.
pub const MAX_COLOURS: usize = 99;
/// The most blocks in a monomino game.
pub const MAX_BLOCKS: usize = 1_000_000;
/// The most rows, and the most columns, of a blizzard board.
pub const MAX_SPIRAL_SIDE: usize = 499;
/// The most casts in a blizzard game.
pub const MAX_CASTS: usize = 10_000;
/// The most rows, and the most columns, of a marbles board.
pub const MAX_MAZE_SIDE: usize = 100;
