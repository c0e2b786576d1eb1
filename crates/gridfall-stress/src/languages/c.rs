//! C and C++ are first compiled as the judge would. Repairs follow only where that fails, since a
//! header that the source did not ask for can clash with its names.

use gridfall_harness::{Language, Limits, message};

use super::builder::Tool;
use super::native::{Linker, System};
use super::{Builder, Built, Stack, c_headers};
use crate::MESSAGES;
use crate::error::Result;
use crate::run::Launch;

const CC: Tool = Tool {
    id: "c",
    names: &["gcc", "clang", "cc"],
    greeting: &["-dumpmachine"],
};
const CXX: Tool = Tool {
    id: "cpp",
    names: &["g++", "clang++", "c++"],
    ..CC
};
/// Tried after the site's own.
const OTHER_CPP_STANDARDS: [&str; 3] = ["gnu++17", "gnu++20", "gnu++23"];
/// The judges' GCC only warns of these. GCC 14 and Clang 16 make errors of them.
const OLD_C: &str = "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch \
    -Wno-declaration-missing-parameter-type";
const OLD_CPP: &str = "-Wno-c++11-narrowing -Wno-register";
const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS";

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    let is_c = builder.language() == Some(Language::C);
    let (tool, copy, old, offered, others): (_, _, _, _, &[&str]) = match is_c {
        true => (
            CC,
            "gridfall_copy.c",
            OLD_C,
            builder.site.c_standards,
            &["gnu2x"],
        ),
        false => {
            let offered = builder.site.cpp_standards;
            (
                CXX,
                "gridfall_copy.cpp",
                OLD_CPP,
                offered,
                &OTHER_CPP_STANDARDS,
            )
        }
    };
    let (compiler, target) = builder.find(&tool)?;
    let macros = builder.macros().iter().map(|name| format!("-D{name}"));
    let compiler = compiler.args(macros).args(["-w"]);
    let code = as_the_judge_sees_it(builder, &compiler, copy)?;
    let mut options = hooks(builder, &code)?;
    let mut text = builder.source.text.clone();
    // What opens files or pauses only on its author's system must not do so here.
    let at_home = regex!(r"\b((f(re)?open(_s)?|system)\s*\(|[io]?fstream\s*[\w(])");
    if at_home.find_iter(&text).count() > at_home.find_iter(&code).count() {
        let systems = regex!(r"\b(_?WIN(32|64)|_MSC_VER|__APPLE__|__MINGW32__)\b");
        text = systems.replace_all(&text, "NOT_$1").into_owned();
    }
    // This is an error in C++, and in C leaves the exit status to chance.
    if let Some(main) = regex!(r"\bvoid\s+main\s*\([^,)]*(,)?").captures(&code) {
        builder.refuse(message!("void-main"));
        let args = if main.get(1).is_some() { "n, a" } else { "" };
        text += &format!(
            "\n#undef main\n#undef int\nint main(int n, char **a) {{ gridfall_main({args}); }}\n"
        );
        options.push("-Dmain=gridfall_main".to_owned());
    }
    builder.write(copy, text)?;

    let system = System::of(&target);
    options.extend(system.libraries().iter().map(|&it| it.to_owned()));
    let compiler = compiler
        .args(old.split(' '))
        .args(["-O2", "-Isupplied", copy]);
    let others = others.iter().filter(|it| !offered.contains(it));
    let standards = Vec::from_iter(offered.iter().chain(others).copied());
    let (standard, mut built) = compile(builder, &compiler, system, &standards, options, &code)?;
    let (site, usual) = (builder.site.name, offered[0]);
    if !offered.contains(&standard) {
        builder.refuse(message!("standard-lacking", site, standard, usual));
    } else if standard != usual {
        builder.note(message!("standard-chosen", site, standard, usual));
    }
    if let Some(call) = regex!(r"(?:^|[^\w.>])(system|popen|fork)\s*\([\x22)]").captures(&code) {
        builder.starts_processes(&call[1], &mut built);
    }
    Ok(built)
}

/// Compiles with the first standard that works, once every repair is made.
fn compile<'s>(
    builder: &mut Builder,
    compiler: &Launch,
    system: System,
    standards: &[&'s str],
    mut options: Vec<String>,
    code: &str,
) -> Result<(&'s str, Built)> {
    let mut complaints = Vec::new();
    while let Some(&standard) = standards.get(complaints.len()) {
        let compiler = compiler.clone().args([format!("-std={standard}")]);
        let linker = Linker {
            compiler: compiler.clone().args(&options),
            system,
            prefix: "-Wl,",
        };
        let attempt = builder.attempt(&linker.for_stack(Limits::LARGE_STACK).1)?;
        let is_static = options.iter().position(|it| it == "-static");
        match (attempt, is_static) {
            (Ok(_), _) => {
                options.retain(|it| it != "-static");
                let mut built = Built::new(Launch::default(), Stack::Native(linker));
                built.sanitizing = Some(compiler.args(options).args(SANITIZERS.split(' ')));
                return Ok((standard, built));
            }
            // Some systems leave the static libraries out.
            (Err(complaint), Some(index)) if complaint.contains("cannot find -l") => {
                options.remove(index);
            }
            (Err(complaint), _) => {
                if !c_headers::repair(builder, &complaint, code, &mut options)? {
                    complaints.push(complaint);
                }
            }
        }
    }
    Err(builder.compile_error(&complaints[0]))
}

/// The source without its comments, and without what the judge's preprocessor leaves out. Each
/// `#include` stays, less its `#`.
fn as_the_judge_sees_it(builder: &mut Builder, compiler: &Launch, copy: &str) -> Result<String> {
    let text = regex!(r"(?m)^\s*#\s*include").replace_all(&builder.source.text, "include");
    builder.write(copy, text.as_bytes())?;
    let judges = "-E -P -undef -D__linux__ -D__unix__ -D__GNUC__=10".split(' ');
    let code = builder.attempt(&compiler.clone().args(judges).args([copy]))?;
    // The real build will complain in better words.
    Ok(code.unwrap_or_else(|_| builder.source.text.clone()))
}

/// The options that force in the headers which this code needs. What only Windows has is looked
/// for here, since on Windows no compiler complains of it.
fn hooks(builder: &mut Builder, code: &str) -> Result<Vec<String>> {
    let mut options = Vec::new();
    let mut force = |builder: &Builder, name: &str, text: &str| {
        options.extend(["-include".to_owned(), name.to_owned()]);
        builder.write(name, text)
    };
    let windows =
        regex!(r#"(?i)include\s*[<"]((?:windows|conio|tchar|io|direct|intrin|crtdbg)\.h)"#);
    for found in windows.captures_iter(code) {
        builder.refuse(message!("header-lacking", header = &found[1]));
    }
    let streams = regex!(r"\b[io]?fstream\s*[\w(]").is_match(code);
    let descriptors = !streams && code.contains("O_RDONLY");
    if streams || descriptors || regex!(r"\bf(re)?open(_s)?\s*\(").is_match(code) {
        force(builder, "files.h", include_str!("../../support/files.h"))?;
    }
    let visual = regex!(r"\b(?:(?:f?scanf|s?printf|f(?:re)?open|strcpy|memcpy)_s|__int64)\b");
    if let Some(name) = visual.find(code) {
        builder.refuse(message!("visual-only", name = name.as_str()));
        force(builder, "msvc.h", include_str!("../../support/msvc.h"))?;
    }
    options.extend(streams.then(|| "-DGRIDFALL_STREAMS".to_owned()));
    options.extend(descriptors.then(|| "-DGRIDFALL_DESCRIPTORS".to_owned()));
    Ok(options)
}
