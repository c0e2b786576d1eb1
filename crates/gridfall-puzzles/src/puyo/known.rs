//! Fields that are known to break programs. Each is its rows from the top, less the empty ones.

use gridfall_harness::{Case, Grid, Point};
use gridfall_model::puyo::Field;

use super::to_grid;

const SMALL: &[&str] = &[
    "......",
    "RRR...",
    "RRRR..",
    "..GGGG",
    "BB..../BB....",
    ".P..../PPP...",
    ".....Y/.....Y/.....Y/.....Y",
    "RRRRR.",
    "RR..RR",
    ".R..../RGR.../GRG...",
    "G...../RG..../RG..../RRG...",
    "RR.GG./RR.GG.",
    "RR.RR./RR.RR.",
    // A search that leaves out a direction leaves a puyo in the way of the next step.
    "..G.../RGRG../RRRG..",
    ".G.G../.RRR../GRGR..",
    ".G..../.GG.../.RR.../.GR.../.RR...",
];

/// Chains of 18 steps, the most that there can be. A long search backwards found them.
pub(super) const LONGEST: &[&str] = &[
    "PPBBBR/BGRPRY/GBBYRY/GRRRYG/RGPGYB/BRBGRB/BRGBPB/RGRBPG/BRPGYG/BBRPPY/PGBPGY/GRBPBG",
    "RBBYGR/RRBYBR/GPRYGG/GPGPRG/GRGPYR/PRPYRB/RGPRYB/YPYRPP/BRPYPY/BBBPRY/GGPYYP/YYPBYB",
    "YYGYRG/BRPGRR/PBPYPY/RBBGBY/BGPGBP/RRPPYB/PBYRGY/GPGPYB/GRRRGP/GBGRYY/PGRPGR/BPPGRR",
    "RGGBRB/GYGRBP/GBPRPP/RGGYRB/RRBYYR/PGBYPY/GGBPGY/PRYRPG/PPYBPP/BGBRYG/RRBGRG/RYPPPY",
    "RPBBRR/RBPPYB/GRBPYB/GBYYGB/GYRPYG/YYPRYG/BBRPBR/YBRRGR/YGGYPG/YRRBGG/GYYBYR/GGBBGR",
];

pub(super) fn cases() -> Vec<Case> {
    let pictured = SMALL.iter().chain(LONGEST).map(|rows| field(rows));
    let mut fields = Vec::from_iter(pictured.chain(drawn()));
    fields.sort_by_key(Grid::count);
    Vec::from_iter(fields.into_iter().map(|it| Case::new(it, Vec::new())))
}

pub(super) fn field(rows: &str) -> Grid {
    let field = Field::from_rows(&Vec::from_iter(rows.split('/')));
    to_grid(&field.expect("the picture is a field"))
}

fn drawn() -> Vec<Grid> {
    let colours: [fn(Point) -> usize; 8] = [
        // The longest fall, which completes a group.
        |point| match point {
            (0, 11) | (1..=3, 0) => 2,
            (x, _) => (x == 0).into(),
        },
        // The largest group, and the largest that another step can follow.
        |_| 1,
        |(x, y)| 1 + usize::from(x == 5 && y % 3 == 2),
        // The most groups that pop, the most that do not, and the most gaps in a column.
        |(x, y)| 1 + (x / 2 + y / 2) % 2,
        |(x, y)| 1 + (x + y) % 2,
        |(x, y)| if y % 2 == 0 { 1 } else { 2 + x % 4 },
        // One group after the most lone puyos.
        |(x, y)| if y == 0 && x > 1 { 3 } else { 1 + (x + y) % 2 },
        // The longest thread.
        |(x, y)| match (y % 4, x) {
            (0 | 2, _) | (1, 5) | (3, 0) => 1,
            _ => 2 + x % 4,
        },
    ];
    let draw = |colour: fn(Point) -> usize| {
        Grid::from_fn(Field::WIDTH, Field::HEIGHT, |it| colour(it) as u8)
    };
    colours.map(draw).into()
}
