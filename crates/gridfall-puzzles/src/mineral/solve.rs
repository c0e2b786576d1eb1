//! `solve`, which takes caves far larger than a case can hold.

use gridfall_harness::{Engine, InputText, Progress, SolveOptions, Solved, message};
use gridfall_model::ReadError;
use gridfall_model::mineral::{Solution, read};
use gridfall_solver::mineral::solve_with_progress;

use super::messages::MESSAGES;

#[derive(serde::Serialize)]
struct Json<'a> {
    rows: Vec<&'a str>,
}

pub(super) fn solve<const LEDGES: bool>(
    text: InputText,
    options: &SolveOptions,
) -> Result<Solved, ReadError> {
    let game = text.read(read)?;
    let total = game.throws().len();
    let Solution { cave, flags, .. } = match options.engine {
        Engine::Fast => solve_with_progress(&game, |done| {
            if let Some(on_progress) = options.on_progress {
                let words = &|| message!("progress", done, total);
                on_progress(Progress { done, total, words });
            }
        }),
        Engine::Reference => gridfall_reference::mineral::solve(&game),
    };
    let ledge = flags.ledge.filter(|_| !LEDGES);
    let broken = [
        flags.loose_at_start.then(|| message!("starts-loose")),
        flags
            .two_clusters
            .map(|index| message!("fault-two-clusters", throw = index + 1)),
        ledge.map(|index| message!("catches-after", throw = index + 1)),
    ];
    let is_json = options.json;
    let mut solved = Solved::new(move |out| {
        if !is_json {
            return write!(out, "{cave}");
        }
        let text = cave.to_string();
        let rows = text.lines().collect();
        serde_json::to_writer(&mut *out, &Json { rows })?;
        writeln!(out)
    });
    solved.broken_promises.extend(broken.into_iter().flatten());
    Ok(solved)
}
