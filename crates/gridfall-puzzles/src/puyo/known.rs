//! Fields that are known to break programs. Each is its rows from the top, less the empty ones.

use gridfall_harness::{Grid, Values};
use gridfall_model::puyo::Field;

/// Small ones, and then each extreme.
const FIELDS: &[&str] = &[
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
    // The longest fall, which completes a group.
    "G...../R...../R...../R...../R...../R...../R...../R...../R...../R...../R...../RGGG..",
    // The largest group, and the largest that another step can follow.
    "RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR/RRRRRR",
    "RRRRRG/RRRRRR/RRRRRR/RRRRRG/RRRRRR/RRRRRR/RRRRRG/RRRRRR/RRRRRR/RRRRRG/RRRRRR/RRRRRR",
    // The most groups that pop, the most that do not, and the most gaps in a column.
    "GGRRGG/GGRRGG/RRGGRR/RRGGRR/GGRRGG/GGRRGG/RRGGRR/RRGGRR/GGRRGG/GGRRGG/RRGGRR/RRGGRR",
    "GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG",
    "GBPYGB/RRRRRR/GBPYGB/RRRRRR/GBPYGB/RRRRRR/GBPYGB/RRRRRR/GBPYGB/RRRRRR/GBPYGB/RRRRRR",
    // One group after the most lone puyos.
    "GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGRGRG/GRGRGR/RGBBBB",
    // The longest thread.
    "RBPYGB/RRRRRR/GBPYGR/RRRRRR/RBPYGB/RRRRRR/GBPYGR/RRRRRR/RBPYGB/RRRRRR/GBPYGR/RRRRRR",
];

/// Chains of 18 steps, the most that there can be. A long search backwards found them.
pub(super) const LONGEST: &[&str] = &[
    "PPBBBR/BGRPRY/GBBYRY/GRRRYG/RGPGYB/BRBGRB/BRGBPB/RGRBPG/BRPGYG/BBRPPY/PGBPGY/GRBPBG",
    "RBBYGR/RRBYBR/GPRYGG/GPGPRG/GRGPYR/PRPYRB/RGPRYB/YPYRPP/BRPYPY/BBBPRY/GGPYYP/YYPBYB",
    "YYGYRG/BRPGRR/PBPYPY/RBBGBY/BGPGBP/RRPPYB/PBYRGY/GPGPYB/GRRRGP/GBGRYY/PGRPGR/BPPGRR",
    "RGGBRB/GYGRBP/GBPRPP/RGGYRB/RRBYYR/PGBYPY/GGBPGY/PRYRPG/PPYBPP/BGBRYG/RRBGRG/RYPPPY",
    "RPBBRR/RBPPYB/GRBPYB/GBYYGB/GYRPYG/YYPRYG/BBRPBR/YBRRGR/YGGYPG/YRRBGG/GYYBYR/GGBBGR",
];

pub(super) fn cases() -> Vec<Values> {
    FIELDS
        .iter()
        .chain(LONGEST)
        .map(|rows| field(rows).into())
        .collect()
}

pub(super) fn field(rows: &str) -> Grid {
    Grid::from_picture(rows, ".RGBPY").padded(Field::WIDTH, Field::HEIGHT, (0, 0))
}
