//! What `stress` and `judge` share: one hunt for one program, and what came of it.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridfall_harness::{Generator, Judge, Language, Plan, Report, Rng, Stage, message};
use gridfall_stress::{Error, Program, Target, language_of};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::language::text;
use crate::messages::MESSAGES;
use crate::outcome::CommandResult;
use crate::printable;

/// The progress bar counts in whole steps. These are finer than it is wide.
const BAR_STEPS: f64 = 1_000.0;

/// Builds a program and hunts as the plan says, on every core, with a progress bar on a terminal.
pub(crate) fn hunt(target: Target, plan: Plan, interrupted: &AtomicBool) -> Result<Report, Error> {
    let bar = progress_bar(target);
    bar.set_message(text(&message!("building")));
    let build = |target: Target| Program::prepare(target, &plan, interrupted);
    let built = build(target);
    if let (Err(Error::Compile(_)), Target::Source(source)) = (&built, target) {
        check_compiler(source, build)?;
    }
    let mut program = built?;
    program.probe(&probe_input(plan.judge))?;
    let show = |stage: Stage| {
        if bar.is_hidden() {
            return;
        }
        bar.set_message(text(&stage.message()));
        if let Some(part) = stage.part() {
            bar.set_position((part * BAR_STEPS) as u64);
        }
    };
    program.hunt(plan, &show)
}

/// A compiler that is half installed, or has no room to write, fails on any source. So a source is
/// blamed only if a program that is known to be right does compile.
fn check_compiler<'a>(
    source: &Path,
    build: impl Fn(Target) -> Result<Program<'a>, Error>,
) -> Result<(), Error> {
    let code = match language_of(source) {
        Some(Language::C) => "#include <stdio.h>\nint main() {}\n",
        Some(Language::Cpp) => "#include <cstdio>\nint main() {}\n",
        Some(Language::Java) => "class Main { public static void main(String[] args) {} }\n",
        Some(Language::Rust) => "fn main() {}\n",
        Some(Language::JavaScript | Language::Python) | None => "",
    };
    let folder = tempfile::tempdir()?;
    let extension = source.extension().unwrap_or_default();
    let empty_program = folder.path().join("Main").with_extension(extension);
    fs::write(&empty_program, code)?;
    match build(Target::Source(&empty_program)) {
        Err(Error::Compile(cause)) => Err(Error::MissingTool(message!("broken-tool", cause))),
        other => other.map(drop),
    }
}

/// A small input whose answer is not what many a program prints when it has read nothing.
fn probe_input(judge: &'static Judge) -> String {
    let generator = Generator::legal(judge).at_level(0);
    let drawn = (0..20).map(|index| generator.sample(&mut Rng::seeded(0, index)).case);
    let mut inputs = judge
        .known_cases()
        .into_iter()
        .chain(drawn)
        .map(|case| [case]);
    let distinctive = inputs.find(|input| !matches!(judge.answer(input).trim(), "0" | "1" | "-1"));
    judge.write(&distinctive.unwrap_or_else(|| [judge.tiny_case()]))
}

fn progress_bar(target: Target) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {bar:24} {prefix}: {wide_msg}");
    let bar = ProgressBar::new(BAR_STEPS as u64)
        .with_style(style.expect("the template is fixed"))
        .with_prefix(short_name(target))
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

/// A program's name without its folders, which are nobody's business on a page that is shared.
pub(crate) fn short_name(target: Target) -> String {
    let name = |path: &Path| printable::name(path.file_name().unwrap_or(path.as_os_str()));
    match target {
        Target::Source(path) => name(path),
        Target::Command(program, args) => {
            let mut words = vec![name(program.as_ref())];
            words.extend(args.iter().map(|arg| name(arg.as_ref())));
            words.join(" ")
        }
    }
}

/// Why a program could not be tested, for people. The words come with its path as it is on the
/// disk, where a line break in a name could pass for a line of a report.
pub(crate) fn error_text(error: &Error, target: Target) -> String {
    let mut words = text(&error.message());
    let path = match target {
        Target::Source(path) => path,
        Target::Command(program, _) => Path::new(program),
    };
    for part in path {
        let raw = printable::lines(&part.to_string_lossy());
        words = words.replace(&raw, &printable::name(part));
    }
    words
}

/// Refuses to accuse a program where gridfall has no answer to hold it to.
pub(crate) fn check_engines(report: &Report) -> CommandResult<()> {
    match &report.failure {
        Some(failure) if !failure.engines_agree => {
            let input = failure.input.as_str();
            Err(message!("engines-disagree", input).into())
        }
        _ => Ok(()),
    }
}
