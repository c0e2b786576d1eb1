//! Monomino, with each well as a list of blocks that slide one line at a time.
//!
//! A block slides along *lanes*, and a *line* lies across them. So a line is a row of the green
//! well, but a column of the blue one.

use gridfall_model::monomino::Block;
pub use gridfall_model::monomino::{Fall, Game, Solution, read};
use gridfall_model::{Cell, Grid, Trace};

/// The side of the table, and so the lanes of a well.
const LANES: usize = 4;
/// The lines of a well. They count from the table.
const LINES: usize = 6;
/// How many of them, from the first, are pale. A tile that stays in one pushes a far line out.
const PALE_LINES: usize = 2;

/// The score, and the tiles that are left.
///
/// ```
/// use gridfall_reference::monomino::{self, Fall};
///
/// let game = monomino::read(b"2\n2 0 0\n2 3 2\n")?.value;
/// assert_eq!(monomino::solve(&game, Fall::Lines).to_string(), "1\n4");
/// # Ok::<(), gridfall_model::ReadError>(())
/// ```
pub fn solve(game: &Game, fall: Fall) -> Solution {
    play(game, fall, &mut Trace::off())
}

/// As [`solve`], and records each step. Well 0 is the green one, and well 1 the blue.
pub fn play(game: &Game, fall: Fall, trace: &mut Trace) -> Solution {
    let mut wells = [Well::default(), Well::default()];
    let mut score = 0;
    trace.step("start").board(|| picture(&wells, &[]));
    for &block in game.blocks() {
        trace.turn("block");
        let copies = copies(block);
        trace
            .step("put")
            .with("x", block.row)
            .with("y", block.column)
            .with("row", block.row + 1)
            .with("column", block.column + 1)
            .with("height", block.height)
            .with("width", block.width)
            .board(|| picture(&wells, &on_table(block)));

        for (well, copy) in copies.into_iter().enumerate() {
            let line = wells[well].receive(copy);
            trace
                .step("land")
                .with("well", well)
                .with("line", line + 1)
                .board(|| picture(&wells, &[]));

            for wave in 1_usize.. {
                let full = wells[well].full_lines();
                if full.is_empty() {
                    break;
                }
                score += full.len();
                trace
                    .step("full")
                    .with("well", well)
                    .with("wave", wave)
                    .with("lines", full.len())
                    .with("first", full[0] + 1)
                    .with("score", score)
                    .draw(|frame| frame.removed = wells[well].cells_in(well, &full));
                wells[well].remove(&full);
                let step = match fall {
                    Fall::Lines => {
                        wells[well].move_along(&full);
                        trace.step("move")
                    }
                    Fall::Blocks => {
                        let farthest = wells[well].slide_blocks();
                        trace.step("slide").with("farthest", farthest)
                    }
                };
                step.with("well", well).board(|| picture(&wells, &[]));
            }

            let lost = wells[well].lines_to_lose();
            if !lost.is_empty() {
                trace
                    .step("pale")
                    .with("well", well)
                    .with("lines", lost.len())
                    .draw(|frame| frame.removed = wells[well].cells_in(well, &lost));
                wells[well].remove(&lost);
                wells[well].move_along(&lost);
                let step = trace.step("move").with("well", well);
                step.board(|| picture(&wells, &[]));
            }
        }
    }
    let tiles = wells.iter().flat_map(Well::tiles).count();
    trace.step("end").with("score", score).with("tiles", tiles);
    Solution { score, tiles }
}

/// A place in a well.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub line: usize,
    pub lane: usize,
}

/// A block as it enters the green well, and as it enters the blue.
#[doc(hidden)]
pub fn copies(block: Block) -> [Vec<Tile>; 2] {
    let mut green = Vec::new();
    let mut blue = Vec::new();
    for down in 0..usize::from(block.height) {
        for across in 0..usize::from(block.width) {
            green.push(Tile {
                line: down,
                lane: usize::from(block.column) + across,
            });
            blue.push(Tile {
                line: across,
                lane: usize::from(block.row) + down,
            });
        }
    }
    [green, blue]
}

/// The blocks of one well, each as its tiles.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Well {
    pub blocks: Vec<Vec<Tile>>,
}

impl Well {
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.blocks.iter().flatten().copied()
    }

    /// Slides a block in, and gives the line of its nearest tile.
    pub fn receive(&mut self, block: Vec<Tile>) -> usize {
        self.blocks.push(block);
        let mut line = 0;
        while self.slide(self.blocks.len() - 1) {
            line += 1;
        }
        line
    }

    /// Moves one block on by a line, unless another block or the end of the well stops it.
    fn slide(&mut self, index: usize) -> bool {
        let block = &self.blocks[index];
        let moved: Vec<Tile> = block
            .iter()
            .map(|&tile| Tile {
                line: tile.line + 1,
                ..tile
            })
            .collect();
        let is_taken =
            |tile: &Tile| !block.contains(tile) && self.tiles().any(|other| other == *tile);
        let is_free = moved
            .iter()
            .all(|tile| tile.line < LINES && !is_taken(tile));
        if is_free {
            self.blocks[index] = moved;
        }
        is_free
    }

    /// Slides blocks until none can move, and gives the most lines that one has gone.
    pub fn slide_blocks(&mut self) -> usize {
        let mut distances = vec![0; self.blocks.len()];
        while let Some(index) = (0..self.blocks.len()).find(|&index| self.slide(index)) {
            distances[index] += 1;
        }
        distances.into_iter().max().unwrap_or(0)
    }

    fn count_in(&self, line: usize) -> usize {
        self.tiles().filter(|tile| tile.line == line).count()
    }

    pub fn full_lines(&self) -> Vec<usize> {
        (0..LINES)
            .filter(|&line| self.count_in(line) == LANES)
            .collect()
    }

    /// One of the farthest lines for each pale one that holds a tile.
    pub fn lines_to_lose(&self) -> Vec<usize> {
        let held = (0..PALE_LINES).filter(|&line| self.count_in(line) > 0);
        (LINES - held.count()..LINES).collect()
    }

    /// Empties some lines. What is left of a cut domino is a single tile.
    pub fn remove(&mut self, lines: &[usize]) {
        for block in &mut self.blocks {
            block.retain(|tile| !lines.contains(&tile.line));
        }
        self.blocks.retain(|block| !block.is_empty());
    }

    /// Moves each tile along by as many lines as were removed beyond it.
    pub fn move_along(&mut self, removed: &[usize]) {
        for tile in self.blocks.iter_mut().flatten() {
            tile.line += removed.iter().filter(|&&line| line > tile.line).count();
        }
    }

    fn cells_in(&self, well: usize, lines: &[usize]) -> Vec<Cell> {
        let tiles = self.tiles().filter(|tile| lines.contains(&tile.line));
        tiles.map(|tile| cell_of(well, tile)).collect()
    }
}

/// The values in a picture, from 1: outside, table, pale, a single tile, and the left, right, upper
/// and lower half of a domino.
#[doc(hidden)]
pub const GLYPHS: [&str; 8] = [" ", "_", "-", "o", "<", ">", "^", "v"];
const SIDE: usize = LANES + LINES;

/// The table at the top left, with the green well below it and the blue one to its right.
fn picture(wells: &[Well; 2], on_table: &[Cell]) -> Grid {
    let mut picture = Grid::from_fn(SIDE, SIDE, |(column, y)| {
        let row = SIDE - 1 - y;
        match (row.min(column), row.max(column)) {
            (LANES.., _) => 1,
            (_, ..LANES) => 2,
            (_, far) if far < LANES + PALE_LINES => 3,
            _ => 0,
        }
    });
    let mut draw = |cells: &[Cell]| {
        let values: &[u8] = match cells {
            [first, second] if first.row == second.row => &[5, 6],
            [_, _] => &[7, 8],
            _ => &[4],
        };
        for (cell, &value) in cells.iter().zip(values) {
            picture.set(cell.point(), value);
        }
    };
    draw(on_table);
    for (well, Well { blocks }) in wells.iter().enumerate() {
        for block in blocks {
            let cells: Vec<Cell> = block.iter().map(|&tile| cell_of(well, tile)).collect();
            draw(&cells);
        }
    }
    picture
}

/// The cells of a block on the table. Its green lanes are its columns, and its blue lanes its rows.
fn on_table(block: Block) -> Vec<Cell> {
    let [green, blue] = copies(block);
    let cell = |(green, blue): (Tile, Tile)| Cell::at((green.lane, SIDE - 1 - blue.lane));
    green.into_iter().zip(blue).map(cell).collect()
}

fn cell_of(well: usize, Tile { line, lane }: Tile) -> Cell {
    match well {
        0 => Cell::at((lane, LINES - 1 - line)),
        _ => Cell::at((LANES + line, SIDE - 1 - lane)),
    }
}
