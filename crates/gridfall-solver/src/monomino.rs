//! Monomino, with each well in one word.
//!
//! A line is four bits, and the lowest is the farthest from the table. A domino that points along
//! the well slides just as two single tiles would, so only those that lie across it are remembered.

use gridfall_model::Trace;
pub use gridfall_model::monomino::{Fall, Game, Solution, read};

/// The first lane of each of the six lines.
const FIRST_LANE: u32 = 0x11_1111;
const LINE: u32 = 0xf;

/// The score, and the tiles that are left.
///
/// ```
/// use gridfall_solver::monomino::{self, Fall};
///
/// let game = monomino::read(b"2\n2 0 0\n2 3 2\n")?.value;
/// assert_eq!(monomino::solve(&game, Fall::Lines).to_string(), "1\n4");
/// # Ok::<(), gridfall_solver::ReadError>(())
/// ```
pub fn solve(game: &Game, fall: Fall) -> Solution {
    play(game, fall, &mut Trace::off())
}

/// As [`solve`], and records each wave of full lines and the tiles that are left.
#[doc(hidden)]
pub fn play(game: &Game, fall: Fall, trace: &mut Trace) -> Solution {
    let mut green = Well::default();
    let mut blue = Well::default();
    let mut score = 0;
    for block in game.blocks() {
        green.land(block.column, block.width, block.height);
        blue.land(block.row, block.height, block.width);
        for well in [&mut green, &mut blue] {
            while let lines @ 1.. = well.clear(fall) {
                score += lines as usize;
                trace.step("full").with("lines", lines);
            }
            well.leave_pale_lines();
        }
    }
    let tiles = (green.tiles.count_ones() + blue.tiles.count_ones()) as usize;
    Solution { score, tiles }
}

#[derive(Default)]
struct Well {
    tiles: u32,
    /// The tiles that are joined to the one in the next lane. Only [`Fall::Blocks`] keeps it right.
    joined: u32,
}

impl Well {
    /// Adds a block that covers `across` lanes from `lane`, and `along` lines.
    fn land(&mut self, lane: u8, across: u8, along: u8) {
        let lanes = ((1 << across) - 1) << lane;
        let shift = bits_in_lines(self.tiles & (lanes * FIRST_LANE));
        self.tiles |= (lanes | lanes << (4 * (along - 1))) << shift;
        self.joined |= (lanes & lanes >> 1) << shift;
    }

    /// Removes the full lines, moves what is left, and gives their number.
    fn clear(&mut self, fall: Fall) -> u32 {
        let pairs = self.tiles & self.tiles >> 1;
        let full = (pairs & pairs >> 2 & FIRST_LANE) * LINE;
        if full == 0 {
            return 0;
        }
        let bits = full.count_ones();
        self.tiles &= !full;
        self.joined &= !full;
        match fall {
            // Only the new block can have filled them, so they are next to each other.
            Fall::Lines => {
                let beyond = (1 << full.trailing_zeros()) - 1;
                self.tiles = self.tiles & beyond | (self.tiles & !beyond) >> bits;
            }
            Fall::Blocks => self.settle(),
        }
        bits / 4
    }

    /// Moves all that nothing holds, a line at a time.
    fn settle(&mut self) {
        loop {
            let mut held = 0;
            let mut resting = self.tiles & LINE;
            while resting != 0 {
                resting |= (resting & self.joined) << 1 | resting >> 1 & self.joined;
                held |= resting;
                resting = self.tiles & resting << 4;
            }
            if held == self.tiles {
                return;
            }
            self.tiles = held | (self.tiles & !held) >> 4;
            self.joined = self.joined & held | (self.joined & !held) >> 4;
        }
    }

    fn leave_pale_lines(&mut self) {
        let shift = bits_in_lines(self.tiles >> 16);
        self.tiles >>= shift;
        self.joined >>= shift;
    }
}

/// Four bits for each line up to the last that holds one of these tiles.
fn bits_in_lines(tiles: u32) -> u32 {
    (u32::BITS - tiles.leading_zeros() + 3) & !3
}
