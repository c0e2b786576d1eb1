//! Blizzard, on the unrolled spiral.
//!
//! Beads never close up: one that goes is unlinked from its neighbours, and a wave looks only where
//! the last one made a gap. So a cast is one pass over the line, however many waves it has.

use gridfall_model::blizzard::{Cast, Direction};
pub use gridfall_model::blizzard::{Game, read};
use gridfall_model::{Grid, Trace};

/// The total score.
///
/// ```
/// use gridfall_solver::blizzard;
///
/// let game = blizzard::read(b"3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n")?.value;
/// assert_eq!(blizzard::solve(&game), 8);
/// # Ok::<(), gridfall_solver::ReadError>(())
/// ```
pub fn solve(game: &Game) -> u64 {
    play(game, &mut Trace::off())
}

/// As [`solve`], and records each wave and what each cast leaves.
#[doc(hidden)]
pub fn play(game: &Game, trace: &mut Trace) -> u64 {
    let mut line = Line::new(game.board());
    // Only the given board can have gaps and long runs: two pairs in a row differ in kind, so
    // regrouping makes no run of four.
    let mut suspects: Vec<usize> = (1..=line.room).collect();
    let mut gone = suspects.clone();
    gone.retain(|&place| line.beads[place] == 0);

    let mut score = 0;
    for &cast in game.casts() {
        line.link();
        for place in struck_places(cast) {
            line.take(place, &mut gone);
        }
        loop {
            for place in gone.drain(..) {
                suspects.push(line.unlink(place));
            }
            for place in suspects.drain(..) {
                score += line.burst(place, &mut gone);
            }
            if gone.is_empty() {
                break;
            }
            trace
                .step("burst")
                .with("beads", gone.len())
                .with("score", score);
        }
        let beads = line.regroup();
        trace.step("regroup").with("beads", beads);
    }
    score
}

/// Ring r starts after 4r(r - 1) places, and the middles of its sides are 2r apart.
fn struck_places(cast: Cast) -> impl Iterator<Item = usize> {
    let side = match cast.direction {
        Direction::Left => 0,
        Direction::Down => 1,
        Direction::Right => 2,
        Direction::Up => 3,
    };
    (1..=cast.distance).map(move |ring| 4 * ring * (ring - 1) + ring + 2 * ring * side)
}

/// The spiral, from place 1 to place `room`. The place at each end is always empty.
struct Line {
    room: usize,
    beads: Vec<u8>,
    /// Where the next line is written.
    spare: Vec<u8>,
    /// How many unlinked places lie just before each place, and just after it.
    gap_before: Vec<u32>,
    gap_after: Vec<u32>,
}

impl Line {
    fn new(board: &Grid) -> Line {
        let side = board.width as isize;
        let room = board.cells.len() - 1;
        let mut beads = vec![0];
        let mut cell = room / 2;
        // Left 1, down 1, right 2, up 2 and so on, until the last leg is cut short at the corner.
        let legs = [-1, -side, 1, side].into_iter().cycle().enumerate();
        let steps = legs.flat_map(|(leg, step)| std::iter::repeat_n(step, leg / 2 + 1));
        for step in steps.take(room) {
            cell = cell.wrapping_add_signed(step);
            beads.push(board.cells[cell]);
        }
        beads.push(0);
        Line {
            room,
            spare: beads.clone(),
            gap_before: vec![0; beads.len()],
            gap_after: vec![0; beads.len()],
            beads,
        }
    }

    /// Makes every place the neighbour of the next.
    fn link(&mut self) {
        self.gap_before.fill(0);
        self.gap_after.fill(0);
    }

    fn before(&self, place: usize) -> usize {
        place - 1 - self.gap_before[place] as usize
    }

    fn after(&self, place: usize) -> usize {
        place + 1 + self.gap_after[place] as usize
    }

    /// Empties a place. It stays linked for now, so that the runs of one wave go at once.
    fn take(&mut self, place: usize, gone: &mut Vec<usize>) {
        if self.beads[place] != 0 {
            self.beads[place] = 0;
            gone.push(place);
        }
    }

    /// Joins the neighbours of a place, and gives the inner one.
    fn unlink(&mut self, place: usize) -> usize {
        let before = self.before(place);
        let after = self.after(place);
        let gap = (after - before - 1) as u32;
        self.gap_after[before] = gap;
        self.gap_before[after] = gap;
        before
    }

    /// Takes the run at a place if it is long enough, and gives its points.
    fn burst(&mut self, place: usize, gone: &mut Vec<usize>) -> u64 {
        let kind = self.beads[place];
        if kind == 0 {
            return 0;
        }
        let mut first = place;
        while self.beads[self.before(first)] == kind {
            first = self.before(first);
        }
        let mut length = 0;
        let mut end = first;
        while self.beads[end] == kind {
            length += 1;
            end = self.after(end);
        }
        if length < 4 {
            return 0;
        }
        while first != end {
            self.take(first, gone);
            first = self.after(first);
        }
        length * u64::from(kind)
    }

    /// Replaces each run by its length and its kind, and gives the number of beads.
    fn regroup(&mut self) -> usize {
        self.spare.fill(0);
        let mut end = 0;
        let mut kind = 0;
        let mut length = 0;
        // Every bead rewrites the pair of its run, since a branch at each new run would mispredict.
        for &bead in self.beads.iter().filter(|&&bead| bead != 0) {
            let is_new = bead != kind;
            let next_end = end + 2 * usize::from(is_new);
            if next_end > self.room {
                break;
            }
            end = next_end;
            kind = bead;
            length = length * u8::from(!is_new) + 1;
            self.spare[end - 1..=end].copy_from_slice(&[length, kind]);
        }
        std::mem::swap(&mut self.beads, &mut self.spare);
        end
    }
}
