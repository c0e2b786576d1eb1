//! The inputs on which each program has failed, kept in the user's cache folder.
//!
//! It is only a cache: if it cannot be read or written, the search goes on without it.

use std::collections::BTreeMap;
use std::path::{self, PathBuf};
use std::{env, fs};

use gridfall_harness::{InputText, Judge, Plan, Report};
use gridfall_stress::Target;
use serde::{Deserialize, Serialize};

use crate::file;

/// How many inputs that are fixed are still tried, in case a mistake comes back.
const MOST_FIXED: usize = 20;

/// One program's place in the file of one judge.
pub(super) struct FailureCache {
    path: PathBuf,
    program: String,
}

#[derive(Default, Deserialize, Serialize)]
struct History {
    /// The failure of the last search.
    failing: Option<String>,
    /// Earlier ones, the latest first.
    fixed: Vec<String>,
}

impl FailureCache {
    pub(super) fn open(judge: &Judge, target: Target) -> Option<FailureCache> {
        let program = match target {
            Target::Source(path) => path::absolute(path).ok()?.display().to_string(),
            Target::Command(program, args) => {
                format!("{program:?} {args:?} in {:?}", env::current_dir().ok()?)
            }
        };
        let path = file::cache_folder("failures-1")?.join(format!("{}.json", judge.name));
        Some(FailureCache { path, program })
    }

    /// Adds what is remembered to a plan.
    pub(super) fn recall(&self, plan: &mut Plan) {
        let judge = plan.judge;
        let read = |text: String| {
            let input = judge.read(InputText::quiet(&text)).ok();
            input.filter(|input| judge.is_legal(input))
        };
        let history = self.histories().remove(&self.program).unwrap_or_default();
        plan.remembered.extend(history.failing.and_then(read));
        plan.saved
            .extend(history.fixed.into_iter().filter_map(read));
    }

    /// Takes in the result of a search.
    pub(super) fn keep(&self, report: &Report) {
        let mut histories = self.histories();
        let failing = report.failure.as_ref().map(|failure| failure.input.clone());
        if failing.is_none() && !histories.contains_key(&self.program) {
            return;
        }
        let history = histories.entry(self.program.clone()).or_default();
        history.fixed.splice(..0, history.failing.take());
        history
            .fixed
            .retain(|input| Some(input) != failing.as_ref());
        history.fixed.truncate(MOST_FIXED);
        history.failing = failing;
        if let Ok(text) = serde_json::to_string(&histories) {
            file::write_to_cache(&self.path, &text);
        }
    }

    fn histories(&self) -> BTreeMap<String, History> {
        let bytes = fs::read(&self.path).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }
}
