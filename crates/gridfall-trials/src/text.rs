//! A trial as text: the form of the corpus, of failures and of regressions.
//!
//! It is the puzzle's own input below a title, such as `# bricks_deep: switches 10, moves 5`, for
//! what an input cannot say. The readers pass over a title, so `gridfall replay` opens it too.

use std::slice;

use gridfall_harness::oracle::{SwitchCode, Trial};
use gridfall_harness::{Fitting, InputText, Oracle};

use crate::lookup::oracle;

/// The text of a trial.
pub fn write(oracle: &Oracle, Trial { case, switches }: &Trial) -> String {
    let input = oracle.judge.write(slice::from_ref(case));
    format!(
        "# {}: switches {}, moves {}\n{input}",
        oracle.name,
        switches.0,
        case.moves()
    )
}

/// The trial in a text, if it is one case of the oracle's puzzle. It needs no title.
pub fn read(oracle: &Oracle, bytes: &[u8]) -> Option<Trial> {
    let judge = oracle.judge;
    let title = Title::of(bytes);
    let input = InputText::quiet(title.map_or(bytes, |title| title.input));
    let [mut case] = judge.read(input).ok()?.try_into().ok()?;
    if let Some(title) = title.filter(|title| title.moves != case.moves()) {
        // The title's count holds only where the input has none.
        let mut titled = case.clone();
        titled.counts = vec![title.moves.into()];
        let titled = judge.fit(&titled, Fitting::default())?;
        if judge.write(slice::from_ref(&titled)) == judge.write(slice::from_ref(&case)) {
            case = titled;
        }
    }
    let switches = title.map(|title| title.switches).unwrap_or_default();
    Some(Trial { case, switches })
}

/// The oracle that a text's title names.
pub fn oracle_of(bytes: &[u8]) -> Option<&'static Oracle> {
    oracle(Title::of(bytes)?.oracle)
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
            moves: moves.strip_prefix(" moves ")?.parse::<u16>().ok()?.into(),
            input: &bytes[end + 1..],
        })
    }
}
