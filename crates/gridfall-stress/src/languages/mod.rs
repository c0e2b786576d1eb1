//! Turns a source file into something that runs, on a copy in the scratch folder.
//!
//! No source is rewritten by guesswork. Its compiler or its own parser says what is in it, and the
//! hooks in `support/` redirect the files that it opens while it runs.

pub(crate) mod builder;
pub(crate) mod built;
mod c;
mod c_headers;
pub(crate) mod command;
pub(crate) mod companions;
mod java;
pub(crate) mod names;
mod native;
mod node;
mod python;
mod rust;
pub(crate) mod source;

use gridfall_harness::Language;

use crate::error::Result;
use builder::Builder;
use built::Built;

/// Checks what holds for every language, and then builds the source as its own does.
pub(crate) fn build(builder: &mut Builder) -> Result<Built> {
    let language = builder.source.language.expect("a source has a language");
    builder.check(language);
    match language {
        Language::C | Language::Cpp => c::build(builder),
        Language::Java => java::build(builder),
        Language::JavaScript => node::build(builder),
        Language::Python => python::build(builder),
        Language::Rust => rust::build(builder),
    }
}
