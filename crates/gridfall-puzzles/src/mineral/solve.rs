use gridfall_model::mineral::Flags;

use super::{Args, Engine, note_broken_promise};
use crate::outcome::{self, Outcome, Status};
use crate::puzzle::Puzzle;

#[derive(serde::Serialize)]
struct Json<'a> {
    rows: Vec<&'a str>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let game = args.source.read_mineral()?;
    let solution = match args.engine {
        Engine::Fast => gridfall_solver::mineral::solve(&game),
        Engine::Reference => gridfall_reference::mineral::solve(&game),
    };
    if let Some(what) = broken_promises(solution.flags, args.puzzle) {
        note_broken_promise(args.puzzle, &what);
    }
    if args.json {
        outcome::print_json(&Json {
            rows: solution.cave.to_string().lines().collect(),
        })?;
    } else {
        outcome::print(|out| write!(out, "{}", solution.cave))?;
    }
    Ok(Status::Success)
}

fn broken_promises(flags: Flags, puzzle: Puzzle) -> Option<String> {
    let ledge = flags.ledge.filter(|_| puzzle == Puzzle::Mineral);
    let broken = [
        flags
            .loose_at_start
            .then(|| "a cluster is loose at the start".to_owned()),
        flags
            .two_clusters
            .map(|throw| format!("throw {} leaves two clusters loose", throw + 1)),
        ledge.map(|throw| format!("a cluster catches on a ledge after throw {}", throw + 1)),
    ];
    broken
        .into_iter()
        .flatten()
        .reduce(|all, next| format!("{all}, and {next}"))
}
