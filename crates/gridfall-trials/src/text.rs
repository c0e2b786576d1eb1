//! A trial as text: the form of the corpus, of failures and of regressions.
//!
//! It is the puzzle's own input below a title, such as `# bricks_deep: switches 10, moves 5`, for
//! what an input cannot say. The readers pass over a title, so `gridfall replay` opens it too.

use std::slice;

use gridfall_harness::oracle::{SwitchCode, Trial};
use gridfall_harness::{InputText, Moves, Oracle};

/// Far more than any oracle bears of moves that only the title counts.
const MOST_IMPLIED_MOVES: usize = 64;

/// The text of a trial.
pub fn write(oracle: &Oracle, Trial { case, switches }: &Trial) -> String {
    let (name, switches, moves) = (oracle.name, switches.0, case.moves.len());
    let input = oracle.puzzle.write(slice::from_ref(case));
    format!("# {name}: switches {switches}, moves {moves}\n{input}")
}

/// The trial in a text, if it is one case of the oracle's puzzle. It needs no title.
pub fn read(oracle: &Oracle, bytes: &[u8]) -> Option<Trial> {
    let (puzzle, title) = (oracle.puzzle, Title::of(bytes));
    let input = InputText::quiet(title.map_or(bytes, |title| title.input));
    let cases = puzzle.read(input, crate::hardest_judge(puzzle.name)).ok()?;
    let [mut case] = cases.try_into().ok()?;
    if let (Some(title), Moves::Implied) = (title, puzzle.edits.moves) {
        case.moves = vec![0; title.moves.min(MOST_IMPLIED_MOVES)];
    }
    let switches = title.map(|title| title.switches).unwrap_or_default();
    Some(Trial { case, switches })
}

/// The oracle that a text's title names.
pub fn oracle_of(bytes: &[u8]) -> Option<&'static Oracle> {
    crate::oracle(Title::of(bytes)?.oracle)
}

#[derive(Clone, Copy)]
struct Title<'a> {
    oracle: &'a str,
    switches: SwitchCode,
    moves: usize,
    /// All that is below it.
    input: &'a [u8],
}

impl Title<'_> {
    fn of(bytes: &[u8]) -> Option<Title<'_>> {
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        let line = str::from_utf8(&bytes[..end]).ok()?.trim_end();
        let (oracle, rest) = line.strip_prefix("# ")?.split_once(':')?;
        let (switches, moves) = rest.strip_prefix(" switches ")?.split_once(',')?;
        Some(Title {
            oracle,
            switches: SwitchCode(switches.parse().ok()?),
            moves: moves.strip_prefix(" moves ")?.parse().ok()?,
            input: &bytes[end + 1..],
        })
    }
}
