//! One statement of a puzzle's input, and the ways of running it.
//!
//! | Run on | it is |
//! |---|---|
//! | a text, by [`read`] | the tolerant reader, and `check` |
//! | no values and an `Rng`, by [`fit()`] | a generator |
//! | edited values, by [`fit()`] | a mutator and a shrinker |
//! | values, by [`write()`] | the writer |

pub(crate) mod bounds;
pub(crate) mod breach;
pub(crate) mod cells;
mod fit;
mod letters;
mod noise;
pub(crate) mod outline;
mod pieces;
pub(crate) mod source;
pub(crate) mod statement;
mod values;
mod writer;

pub use bounds::{Bounds, Field, Role};
pub use breach::Breach;
pub use cells::{Cells, Spelling};
pub use fit::{Fitting, Size};
pub use outline::Outline;
pub use source::FormatError;
pub use statement::Format;
pub use values::{Number, Values};

use crate::text::{Parsed, ReadError, document};
use fit::Fitter;
use source::ValueSource;
use writer::Writer;

/// The statement of one game's input.
pub type Input<G> = fn(&mut Format) -> Result<G, FormatError>;

/// A game, and what was learnt while making it.
#[derive(Debug)]
pub struct Made<G> {
    /// The game.
    pub game: G,
    /// Its values, if they were [wanted](Wanted).
    pub values: Values,
    /// The limits and promises that it breaks, if they were [wanted](Wanted).
    pub breaches: Vec<Breach>,
}

/// What is wanted besides a game. Both cost time.
#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    /// Neither.
    Nothing,
    /// [`Made::values`].
    Values,
    /// [`Made::breaches`].
    Breaches,
    /// Both.
    Both,
}

/// Runs a format on a source, to the end of the game's last line.
pub(crate) fn run<G>(
    input: Input<G>,
    source: &mut dyn ValueSource,
    wanted: Wanted,
) -> Result<Made<G>, FormatError> {
    let mut format = Format::new(source);
    format.values = matches!(wanted, Wanted::Values | Wanted::Both).then(Values::default);
    format.breaches = matches!(wanted, Wanted::Breaches | Wanted::Both).then(Vec::new);
    let game = input(&mut format)?;
    format.end_line()?;
    Ok(Made {
        game,
        values: format.values.unwrap_or_default(),
        breaches: format.breaches.unwrap_or_default(),
    })
}

/// Reads the games of a text: one, or as many as the count `T` on a line above them says.
pub fn read<G>(
    bytes: &[u8],
    input: Input<G>,
    has_case_count: bool,
    wanted: Wanted,
) -> Result<Parsed<Vec<Made<G>>>, ReadError> {
    document::read(
        bytes,
        &|reader| run(input, reader, wanted),
        has_case_count,
        || outline(input),
    )
}

/// Reads a text that is one game, of which nothing else is wanted.
pub(crate) fn read_game<G>(bytes: &[u8], input: Input<G>) -> Result<Parsed<G>, ReadError> {
    Ok(read_games(bytes, input, false)?.map(|mut games| games.remove(0)))
}

/// As [`read`], for the games alone. A list of those takes a fraction of the memory.
pub(crate) fn read_games<G>(
    bytes: &[u8],
    input: Input<G>,
    has_case_count: bool,
) -> Result<Parsed<Vec<G>>, ReadError> {
    document::read(
        bytes,
        &|reader| Ok(run(input, reader, Wanted::Nothing)?.game),
        has_case_count,
        || outline(input),
    )
}

/// The game that is nearest to some values, unless it fails a requirement.
pub fn fit<'a, G>(
    values: &'a Values,
    input: Input<G>,
    fitting: Fitting<'a>,
    wanted: Wanted,
) -> Option<Made<G>> {
    run(input, &mut Fitter::new(values, fitting), wanted).ok()
}

/// Adds the text of a game to `text`. The values must have come from this format.
pub fn write<G>(values: &Values, input: Input<G>, text: &mut String) {
    let mut writer = Writer {
        fitter: Fitter::new(values, Fitting::default()),
        text,
        word: None,
    };
    let written = run(input, &mut writer, Wanted::Nothing);
    debug_assert!(written.is_ok(), "{values:?}");
}

/// The outline of a format, up to any requirement that the least of everything fails.
pub fn outline<G>(input: Input<G>) -> Outline {
    let mut outline = Outline::default();
    _ = run(input, &mut outline, Wanted::Nothing);
    outline
}
