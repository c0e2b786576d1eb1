//! C and C++ are first compiled as a judge would. Repairs follow only where that fails, since a
//! header that the source did not ask for can clash with its names.

use std::fs;

use super::source::Source;
use super::tools::{Tool, compile_error};
use super::{Language, Program, Workshop};
use crate::error::Result;
use crate::platform::stack_link_option;
use crate::run::Launch;

const CC: Tool = Tool {
    what: "C compiler",
    names: &["gcc", "clang", "cc"],
    greeting: &["--version"],
    install: [
        "`sudo apt install build-essential`, or your distribution's gcc and g++",
        "`xcode-select --install`",
        "MinGW-w64, for example from https://www.msys2.org",
    ],
};
const CXX: Tool = Tool {
    what: "C++ compiler",
    names: &["g++", "clang++", "c++"],
    ..CC
};
const MSVC_HEADER: &str = include_str!("../../support/msvc.h");

/// Headers, and the names that solutions use from them without including them.
const HEADERS: [(&str, &str); 16] = [
    (
        "string.h",
        "memset memcpy memmove memcmp strlen strcpy strcmp",
    ),
    (
        "stdio.h",
        "printf scanf puts getchar putchar freopen setbuf stdin stdout NULL",
    ),
    ("stdlib.h", "abs exit malloc calloc free qsort atoi system"),
    ("limits.h", "INT_MAX INT_MIN LLONG_MAX"),
    ("stdint.h", "int64_t uint64_t uint32_t uint8_t INT32_MAX"),
    ("stdbool.h", "bool true false"),
    ("math.h", "sqrt pow"),
    ("assert.h", "assert"),
    (
        "algorithm",
        "sort stable_sort min max min_element max_element fill fill_n copy reverse find count count_if remove unique next_permutation any_of all_of",
    ),
    ("numeric", "accumulate iota"),
    ("limits", "numeric_limits"),
    ("functional", "function greater"),
    ("string", "string to_string stoi getline"),
    ("tuple", "tuple tie make_tuple"),
    ("vector", "vector"),
    ("array", "array"),
];
/// The rest of what stands in for `bits/stdc++.h`, which only GCC has.
const MORE_HEADERS: &str = "bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring \
    ctime chrono deque fstream iomanip iostream iterator list map memory queue random set sstream \
    stack unordered_map unordered_set utility";

pub(super) fn build(workshop: &Workshop, source: &mut Source) -> Result<Program> {
    let (tool, standards) = match source.language {
        Language::C => (&CC, ["-std=gnu11", "-std=gnu2x"].as_slice()),
        _ => (
            &CXX,
            ["-std=gnu++17", "-std=gnu++20", "-std=gnu++14"].as_slice(),
        ),
    };
    return_int_from_main(source);
    let compiler = (workshop.find(tool)?.0)
        .args([
            "-O2",
            "-w",
            "-DONLINE_JUDGE",
            "-I.",
            &source.copy_name,
            "-lm",
            "-pthread",
        ])
        .args(stack_link_option(false))
        .args(["-o".into(), workshop.executable()]);
    let mut repairs = Repairs::default();
    let mut complaints = Vec::new();
    while let Some(&standard) = standards.get(complaints.len()) {
        let compiler = compiler.clone().args([standard]).args(&repairs.options);
        let Some(complaint) = workshop.compile(&compiler, source)? else {
            if !complaints.is_empty() {
                source.note(format!(
                    "The source does not compile with {}, so {standard} was used. Choose that \
                     version on the judge, if it has it.",
                    standards[0]
                ));
            }
            return Ok(Program::new(Launch::new(workshop.executable())));
        };
        if !repairs.answer(&complaint, workshop, source)? {
            complaints.push(complaint);
        }
    }
    Err(compile_error(source, &complaints[0]))
}

/// `void main` is an error in C++, and in C leaves the exit status to chance.
fn return_int_from_main(source: &mut Source) {
    let Some(main) = regex!(r"\bvoid\s+main\s*\([^)]*\)\s*\{").find(&source.code) else {
        return;
    };
    let body = &source.code[..source.closing(main.end() - 1)];
    let returns = regex!(r"\breturn\s*;").find_iter(body);
    let returns = returns.filter(|found| found.start() > main.start());
    let mut edits = vec![(main.start()..main.start() + "void".len(), "int".to_owned())];
    edits.extend(returns.map(|found| (found.range(), "return 0;".to_owned())));
    source.edit(edits);
    source.note("The judge would reject `void main`, or its exit status. Write `int main`.");
}

/// What has been added to the compiler's command.
#[derive(Debug, Default)]
struct Repairs {
    options: Vec<String>,
}

impl Repairs {
    /// Makes the repairs that a complaint calls for, and says whether any was new.
    fn answer(
        &mut self,
        complaint: &str,
        workshop: &Workshop,
        source: &mut Source,
    ) -> Result<bool> {
        let missing = regex!(r"error: '?(\w[\w/+-]*\.h\w*)'?(?:: | file not found)");
        if let Some(found) = missing.captures(complaint) {
            return supply_header(&found[1], workshop, source);
        }
        let before = self.options.len();
        let unknown = regex!(
            r"(?x) error:\ ['‘](\w+)['’]\ (?:was\ not|is\ not\ a|does\ not|has\ not|undecl|in\ namesp)
            | (?:error:.*(?:identifier|function|named?|call\ to)|reference\ to)\ ['‘`](\w+)['’(]"
        );
        for found in unknown.captures_iter(complaint) {
            self.declare(found.extract::<1>().1[0], workshop, source)?;
        }
        Ok(self.options.len() > before)
    }

    fn declare(&mut self, name: &str, workshop: &Workshop, source: &mut Source) -> Result<()> {
        let declares = |(header, names): &&(&str, &str)| {
            let usable = source.language == Language::Cpp || header.ends_with(".h");
            let included = [header, "bits/stdc++.h"].map(|it| format!("<{it}>"));
            usable
                && !included.iter().any(|it| source.code.contains(it))
                && names.split(' ').any(|known| known == name)
        };
        if let Some((header, _)) = HEADERS.iter().find(declares) {
            if self.include(header) {
                source.note(format!(
                    "The source uses `{name}` without including <{header}>, which the judge may \
                     reject. Add that #include."
                ));
            }
        } else if regex!("^([a-z]+_s|__int64)$").is_match(name) && self.include("msvc.h") {
            fs::write(workshop.folder.join("msvc.h"), MSVC_HEADER)?;
            source.note(format!(
                "The judge would reject `{name}`, which only Visual C++ has."
            ));
        }
        Ok(())
    }

    fn include(&mut self, header: &str) -> bool {
        let new = !self.options.iter().any(|option| option == header);
        if new {
            self.options
                .extend(["-include".to_owned(), header.to_owned()]);
        }
        new
    }
}

/// Stands in for a header that the compiler did not find, and says whether that is new.
fn supply_header(name: &str, workshop: &Workshop, source: &mut Source) -> Result<bool> {
    let path = workshop.folder.join(name);
    if path.exists() {
        return Ok(false);
    }
    let text = if name == "bits/stdc++.h" {
        let headers = HEADERS
            .iter()
            .map(|(header, _)| *header)
            .chain(MORE_HEADERS.split(' '));
        let lines: String = headers
            .map(|header| format!("#include <{header}>\n"))
            .collect();
        lines.into_bytes()
    } else {
        source.note(format!(
            "The judge has no {name}, and would reject the line that includes it."
        ));
        fs::read(source.home.join(name)).unwrap_or_default()
    };
    fs::create_dir_all(path.with_file_name(""))?;
    fs::write(path, text)?;
    Ok(true)
}
