//! The core of the playground: the same puzzles, hunt and reports as the command's, for a worker.
//!
//! **Internal to gridfall.** Anything here may change in any release.
//!
//! It [answers](respond) one request in JSON at a time. `workers/protocol.ts` has the same shapes as
//! types. It has no clock and no thread: a request that needs the time brings it.

mod at_home;
mod checking;
#[cfg(target_family = "wasm")]
mod exports;
mod painting;
mod trying;

use gridfall_harness::{Judge, Locale};
use gridfall_model::decode;
use gridfall_puzzles::JUDGES;
use serde::Deserialize;
use serde_json::{Value, from_value, json};

/// What any request may say. The rest of it is for the function that `op` names.
#[derive(Deserialize)]
struct Envelope {
    op: String,
    judge: Option<String>,
    #[serde(default)]
    locale: String,
}

/// The answer to a request.
///
/// # Errors
/// If the request is not one that the page sends.
pub fn respond(request: &[u8]) -> serde_json::Result<Value> {
    let request: Value = serde_json::from_slice(request)?;
    let Envelope { op, judge, locale } = Envelope::deserialize(&request)?;
    let locale = Locale::from_tag(&locale);
    let judge = judge.as_deref().and_then(gridfall_puzzles::judge);
    Ok(match (op.as_str(), judge) {
        ("judges", _) => JUDGES.iter().map(|judge| describe(judge, locale)).collect(),
        ("decode", _) => json!(decode(&Vec::deserialize(&request["bytes"])?).0),
        ("generate", Some(judge)) => trying::generate(judge, &from_value(request)?).into(),
        ("examine", Some(judge)) => trying::examine(judge, locale, &from_value(request)?),
        ("play", Some(judge)) => trying::play(judge, locale, &from_value(request)?),
        ("brushes", Some(judge)) => painting::brushes(judge, locale),
        ("paint", Some(judge)) => painting::paint(judge, &from_value(request)?).into(),
        ("start", Some(judge)) => checking::start(judge, &from_value(request)?),
        ("step", _) => checking::step(locale, from_value(request)?),
        ("inputs", Some(judge)) => at_home::inputs(judge),
        ("mark", Some(judge)) => at_home::mark(judge, &from_value(request)?),
        _ => return Err(serde::de::Error::custom("no such request or judge")),
    })
}

fn describe(judge: &Judge, locale: Locale) -> Value {
    let site = judge.site;

    json!({
        "name": judge.name,
        "title": judge.title().text(locale),
        "number": judge.aliases.first(),
        "rules": judge.statement[locale as usize],
        "site": {
            "name": site.name,
            "languages": site.languages,
            "sourceKb": site.source_kb,
            "macros": site.macros,
            "standards": { "C": site.c_standards, "Cpp": site.cpp_standards },
            "allowsSystemCalls": site.allows_system_calls,
            "javaRelease": site.java_release,
            "mainClass": site.main_class,
            "pythonLevel": site.python_level,
            "forbiddenImports": site.forbidden_imports,
            "forbiddenFunctions": site.forbidden_functions,
        },
    })
}

/// A report in every locale, so that the reader can change theirs afterwards.
fn views(report: &gridfall_harness::Report, program: &str) -> Value {
    let view = |locale| gridfall_replay::data::of_report(report, program, locale);
    let views = Locale::ALL.map(|locale| (locale.code(), view(locale)));
    views.into_iter().collect()
}
