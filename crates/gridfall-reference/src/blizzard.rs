//! Blizzard, played on the board. Every step walks the whole spiral.

use gridfall_model::blizzard::spiral;
pub use gridfall_model::blizzard::{Cast, Direction, Game, read};
use gridfall_model::{Cell, Grid, Point, Trace};

/// What a replay shows in the centre, which is not on the spiral.
#[doc(hidden)]
pub const CENTRE: u8 = 4;
/// So many runs fill a line of a caption.
const RUNS_TOLD: usize = 16;

/// The total score.
///
/// ```
/// use gridfall_reference::blizzard;
///
/// let game = blizzard::read(b"3 1\n0 0 0\n2 0 2\n2 1 2\n2 1\n")?.value;
/// assert_eq!(blizzard::solve(&game), 8);
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn solve(game: &Game) -> u64 {
    play(game, &mut Trace::off())
}

/// As [`solve`], and records each step.
pub fn play(game: &Game, trace: &mut Trace) -> u64 {
    let mut board = game.board().clone();
    let spiral = spiral(board.width);
    let centre = board.width / 2;
    board.set((centre, centre), CENTRE);
    show("start", &board, &spiral, trace);

    let mut score = 0;
    // How nearly the last regrouping filled the spiral, or overfilled it. A slip at the end of
    // the line shows in the score only if a later burst reaches that end.
    let mut fullness = 0;
    for &cast in game.casts() {
        trace.turn("cast");
        let mut struck = struck_cells(centre, cast);
        struck.retain(|&point| board.get(point) != 0);
        trace
            .step("strike")
            .with("way", cast.direction as usize)
            .with("distance", cast.distance)
            .with("beads", struck.len())
            .draw(|frame| frame.removed = cells(&struck));
        remove(&mut board, &struck);
        close_up(&mut board, &spiral, trace);

        for wave in 1_usize.. {
            let mut long_runs = runs(&board, &spiral);
            let last_run = long_runs.last().map_or(0, Vec::len);
            trace.event("last-run", &[last_run, fullness, wave.min(2)]);
            long_runs.retain(|run| run.len() >= 4);
            let Some(longest) = long_runs.iter().map(Vec::len).max() else {
                break;
            };
            let burst = long_runs.concat();
            let points: u64 = burst.iter().map(|&point| u64::from(board.get(point))).sum();
            score += points;
            trace
                .step("burst")
                .with("wave", wave)
                .with("runs", long_runs.len())
                .with("longest", longest)
                .with("beads", burst.len())
                .with("points", points)
                .with("score", score)
                .draw(|frame| frame.removed = cells(&burst));
            remove(&mut board, &burst);
            close_up(&mut board, &spiral, trace);
        }

        let mut pairs = Vec::new();
        for run in runs(&board, &spiral) {
            pairs.push(run.len() as u8);
            pairs.push(board.get(run[0]));
        }
        lay(&mut board, &spiral, &pairs);
        fullness = (pairs.len() + 6).saturating_sub(spiral.len()).min(10);
        show("regroup", &board, &spiral, trace);
    }
    score
}

fn struck_cells(centre: usize, cast: Cast) -> Vec<Point> {
    let cell = |distance| match cast.direction {
        Direction::Left => (centre - distance, centre),
        Direction::Right => (centre + distance, centre),
        Direction::Up => (centre, centre + distance),
        Direction::Down => (centre, centre - distance),
    };
    (1..=cast.distance).map(cell).collect()
}

fn remove(board: &mut Grid, points: &[Point]) {
    for &point in points {
        board.set(point, 0);
    }
}

fn close_up(board: &mut Grid, spiral: &[Point], trace: &mut Trace) {
    let mut beads: Vec<u8> = spiral.iter().map(|&point| board.get(point)).collect();
    beads.retain(|&bead| bead != 0);
    lay(board, spiral, &beads);
    show("close", board, spiral, trace);
}

/// Fills the spiral from its start. Beads that do not fit are lost.
fn lay(board: &mut Grid, spiral: &[Point], beads: &[u8]) {
    for (place, &point) in spiral.iter().enumerate() {
        board.set(point, beads.get(place).copied().unwrap_or(0));
    }
}

/// Each longest stretch of beads of one kind, from the centre outwards.
fn runs(board: &Grid, spiral: &[Point]) -> Vec<Vec<Point>> {
    let stretches = spiral.chunk_by(|&a, &b| board.get(a) == board.get(b));
    let runs = stretches.filter(|stretch| board.get(stretch[0]) != 0);
    runs.map(<[Point]>::to_vec).collect()
}

fn cells(points: &[Point]) -> Vec<Cell> {
    points.iter().copied().map(Cell::at).collect()
}

fn show(step: &'static str, board: &Grid, spiral: &[Point], trace: &mut Trace) {
    if !trace.is_on() {
        return;
    }
    trace
        .step(step)
        // The centre holds no bead.
        .with("beads", board.count() - 1)
        .with_text("line", || spelled(board, spiral))
        .board(|| board.clone());
}

/// The first runs, since a spiral is hard to follow by eye.
fn spelled(board: &Grid, spiral: &[Point]) -> String {
    let runs = runs(board, spiral);
    let digits = |run: &Vec<Point>| board.get(run[0]).to_string().repeat(run.len());
    let mut line: Vec<String> = runs.iter().take(RUNS_TOLD).map(digits).collect();
    if runs.len() > RUNS_TOLD {
        line.push("...".to_owned());
    }
    line.join(" ")
}
