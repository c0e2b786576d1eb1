//! C and C++ are first compiled as the judge would. Repairs follow only where that fails, since a
//! header that the source did not ask for can clash with its names.

use gridfall_harness::{Language, Limits, message};

use super::builder::{Builder, Tool};
use super::built::{Built, Stack};
use super::c_headers;
use super::names::language_of;
use super::native::{Linker, System};
use super::source::Companion;
use crate::error::Result;
use crate::messages::MESSAGES;
use crate::run::launch::Launch;

const CC: Tool = Tool {
    id: "c",
    names: &["gcc", "clang", "cc"],
    test_args: &["-dumpmachine"],
};
const CXX: Tool = Tool {
    id: "cpp",
    names: &["g++", "clang++", "c++"],
    ..CC
};
/// The options of the build that looks for undefined behaviour after a failure.
const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
    -D_GLIBCXX_ASSERTIONS -DGRIDFALL_SANITIZED";

/// What differs between C and C++.
struct Dialect {
    tool: Tool,
    /// The name of the source's copy in the scratch folder.
    copy: &'static str,
    /// The judges' GCC only warns of these. GCC 14 and Clang 16 make errors of them.
    leniency: &'static str,
    /// Tried after the site's usual ones. Older compilers know C++23 as 2b and C++26 as 2c.
    standards: &'static [&'static str],
}

const C: Dialect = Dialect {
    tool: CC,
    copy: "gridfall_copy.c",
    leniency: "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
        -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch \
        -Wno-declaration-missing-parameter-type",
    standards: &["gnu2x"],
};
const CPP: Dialect = Dialect {
    tool: CXX,
    copy: "gridfall_copy.cpp",
    leniency: "-Wno-c++11-narrowing -Wno-register",
    standards: &[
        "gnu++17", "gnu++20", "gnu++2b", "gnu++2c", "gnu++11", "gnu++98",
    ],
};

pub(super) fn build(builder: &mut Builder) -> Result<Built> {
    let (dialect, listed) = match builder.source.language {
        Some(Language::C) => (C, builder.site.c_standards),
        _ => (CPP, builder.site.cpp_standards),
    };
    let (compiler, target) = builder.find(&dialect.tool)?;
    let macros = builder.macros().iter().map(|name| format!("-D{name}"));
    let host = host(builder, &compiler)?;
    let compiler = compiler.args(macros).args(["-w"]);
    let mut code = as_the_judge_sees_it(builder, &compiler, dialect.copy)?;
    c_headers::refuse_foreign(builder, &code);
    // A header that is included only at home is no part of the program.
    if !regex!(r#"include\s*""#).is_match(&code) {
        builder.source.companions.clear();
    }
    let mut options = companions(builder, &mut code)?;
    options.extend(hooks(builder, &code)?);
    options.extend(host.map(str::to_owned));
    let text = repaired(builder, &code, &mut options);
    builder.write(dialect.copy, text)?;

    let system = System::of(&target);
    options.extend(system.libraries().iter().map(|&option| option.to_owned()));
    let compiler = compiler
        .args(dialect.leniency.split(' '))
        .args(["-O2", "-Isupplied", dialect.copy])
        .args(["-iquote".as_ref(), builder.source.home.as_path()]);
    let mut standards = listed.to_vec();
    standards.extend(
        dialect
            .standards
            .iter()
            .filter(|other| !listed.contains(other)),
    );
    let (standard, mut built) = compile(builder, &compiler, system, &standards, options, &code)?;
    built.warm = host.map(|_| Launch::default());

    let site = builder.site.name;
    let usual = listed[0];
    // A site that lets the author pick a standard has them all.
    if standard != usual && listed.len() > 1 {
        builder.note(message!("standard-chosen", site, standard, usual));
    } else if standard != usual {
        builder.refuse(message!("standard-lacking", site, standard, usual));
    }
    if let Some(call) = regex!(r"(?:^|[^\w.>])(system|popen|fork)\s*\([\x22)]").captures(&code) {
        builder.starts_processes(&call[1], &mut built);
    }
    Ok(built)
}

/// The object file that lets the program be its own host, if this system can build it.
fn host(builder: &mut Builder, compiler: &Launch) -> Result<Option<&'static str>> {
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    builder.write("gridfall-host.c", include_str!("../../support/host.c"))?;
    let compiled = builder.attempt(&compiler.clone().args(["-xc", "-c", "gridfall-host.c"]))?;
    Ok(compiled.is_ok().then_some("gridfall-host.o"))
}

/// Copies the program's other files, adds them to its code, and names those to be compiled.
fn companions(builder: &mut Builder, code: &mut String) -> Result<Vec<String>> {
    builder.write_companions()?;
    for companion in &builder.source.companions {
        *code += &companion.text;
    }
    let mut units = Vec::new();
    for Companion { name, .. } in &builder.source.companions {
        let is_included = code.contains(&format!("{name}\""));
        if language_of(name.as_ref()).is_some() && !is_included {
            units.push(format!("./{name}"));
        }
    }
    Ok(units)
}

/// The text to compile.
fn repaired(builder: &mut Builder, code: &str, options: &mut Vec<String>) -> String {
    let mut text = builder.source.text.clone();
    // What opens files or pauses only on its author's system must not do so here.
    let at_home = regex!(r"\b((f(re)?open(_s)?|system)\s*\(|[io]?fstream\s*[\w(])");
    if at_home.find_iter(&text).count() > at_home.find_iter(code).count() {
        let systems = regex!(r"\b(_?WIN(32|64)|_MSC_VER|__APPLE__|__MINGW32__)\b");
        text = systems.replace_all(&text, "NOT_$1").into_owned();
    }
    // This is an error in C++, and in C leaves the exit status to chance.
    if let Some(main) = regex!(r"\bvoid\s+main\s*\([^,)]*(,)?").captures(code) {
        builder.refuse(message!("void-main"));
        let args = if main.get(1).is_some() { "n, a" } else { "" };
        text += &format!(
            "\n#undef main\n#undef int\nint main(int n, char **a) {{ gridfall_main({args}); }}\n"
        );
        options.push("-Dmain=gridfall_main".to_owned());
    }
    text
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
        let (_, command) = linker.for_stack(Limits::LARGE_STACK);
        let attempt = builder.attempt(&command)?;
        let is_static = options.iter().position(|option| option == "-static");
        match (attempt, is_static) {
            (Ok(_), _) => {
                options.retain(|option| option != "-static");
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

/// The options that bring in the hooks which this code needs. What only Windows has is looked
/// for here, since on Windows no compiler complains of it.
fn hooks(builder: &mut Builder, code: &str) -> Result<Vec<String>> {
    let mut options = Vec::new();
    let mut force = |builder: &Builder, name: &str, text: &str| {
        options.extend(["-include".to_owned(), name.to_owned()]);
        builder.write(name, text)
    };
    let streams = regex!(r"\b[io]?fstream\s*[\w(]").is_match(code);
    let descriptors = !streams && regex!(r"\bO_(RDONLY|WRONLY|RDWR)\b").is_match(code);
    if streams || descriptors || regex!(r"\bf(re)?open(_s)?\s*\(").is_match(code) {
        force(
            builder,
            "gridfall-files.h",
            include_str!("../../support/files.h"),
        )?;
    }
    let visual = regex!(r"\b(?:(?:f?scanf|s?printf|f(?:re)?open|strcpy|memcpy)_s|__int64)\b");
    if let Some(name) = visual.find(code) {
        builder.refuse(message!("visual-only", name = name.as_str()));
        force(
            builder,
            "gridfall-msvc.h",
            include_str!("../../support/msvc.h"),
        )?;
    }
    let system_call = regex!(
        r"\b(remove|rename|unlink|rmdir|mkdir|truncate|socket|kill|creat|chmod|utimes?)(at)?\s*\(|filesystem"
    );
    if system_call.is_match(code) {
        builder.write("gridfall-calls.c", include_str!("../../support/calls.c"))?;
        options.push("gridfall-calls.c".to_owned());
    }
    options.extend(streams.then(|| "-DGRIDFALL_STREAMS".to_owned()));
    options.extend(descriptors.then(|| "-DGRIDFALL_DESCRIPTORS".to_owned()));
    Ok(options)
}
