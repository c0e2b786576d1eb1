//! The sites that set the problems, and their conditions.

use serde::{Deserialize, Serialize};

use Language::{C, Cpp, Java, JavaScript, Python, Rust};

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// Python, on CPython or PyPy.
    Python,
    /// JavaScript, on Node.
    JavaScript,
    /// Rust.
    Rust,
}

/// What a site asks of every program, whatever the problem.
#[derive(Debug)]
pub struct Site {
    /// Its usual short name.
    pub name: &'static str,
    /// Those of the known languages that it takes.
    pub languages: &'static [Language],
    /// The longest source that it takes.
    pub source_kb: Option<usize>,
    /// Whether a program may start another.
    pub allows_system_calls: bool,
    /// What it defines as macros in C and C++, and as properties in Java.
    pub macros: &'static [&'static str],
    /// The standards of C that an author can pick, the usual one first.
    pub c_standards: &'static [&'static str],
    /// The same for C++.
    pub cpp_standards: &'static [&'static str],
    /// Its newest Java.
    pub java_release: u32,
    /// The Java class that it starts.
    pub main_class: &'static str,
    /// The minor version of its Python 3, if that is an old one.
    pub python_level: Option<u32>,
    /// Whether Python always runs on PyPy there.
    pub pypy_only: bool,
    /// The Python modules that it refuses.
    pub forbidden_imports: &'static [&'static str],
    /// The built-in functions of Python that it refuses.
    pub forbidden_functions: &'static [&'static str],
    /// The stack, unless that only counts as memory.
    pub stack_mb: Option<u64>,
    /// Whether the only white space that is free is at the end of a line or of the output.
    pub compares_lines: bool,
    /// What it adds to a problem's limits for the slower languages.
    pub allowances: &'static [(Language, Allowance)],
    /// What it adds for Python on PyPy.
    pub pypy_allowance: Allowance,
}

/// Baekjoon Online Judge, as it was until it closed.
pub static BOJ: Site = Site {
    name: "BOJ",
    languages: &[C, Cpp, Java, JavaScript, Python, Rust],
    source_kb: None,
    allows_system_calls: true,
    macros: &["ONLINE_JUDGE", "BOJ"],
    c_standards: &["gnu11", "gnu2x"],
    cpp_standards: &["gnu++17", "gnu++20", "gnu++14"],
    java_release: 15,
    main_class: "Main",
    python_level: None,
    pypy_only: false,
    forbidden_imports: &[],
    forbidden_functions: &[],
    stack_mb: None,
    compares_lines: true,
    allowances: &[
        (
            Java,
            Allowance {
                seconds: (2, 1),
                memory_mb: (2, 16),
            },
        ),
        (
            JavaScript,
            Allowance {
                seconds: (3, 2),
                memory_mb: (2, 0),
            },
        ),
        (
            Python,
            Allowance {
                seconds: (3, 2),
                memory_mb: (2, 32),
            },
        ),
    ],
    pypy_allowance: Allowance {
        seconds: (3, 2),
        memory_mb: (2, 128),
    },
};

/// SW Expert Academy. How it compares output is not known, so it is taken to go by tokens.
pub static SWEA: Site = Site {
    name: "SWEA",
    languages: &[C, Cpp, Java, Python],
    source_kb: Some(100),
    allows_system_calls: false,
    macros: &[],
    c_standards: &["gnu11"],
    cpp_standards: &["gnu++14"],
    java_release: 8,
    main_class: "Solution",
    python_level: Some(7),
    pypy_only: true,
    forbidden_imports: &["sys", "os"],
    forbidden_functions: &["open", "eval"],
    stack_mb: Some(1),
    compares_lines: false,
    allowances: &[],
    pypy_allowance: Allowance::NONE,
};

impl Site {
    /// Whether it refuses a Python program that imports this module.
    pub fn refuses_import(&self, module: &str) -> bool {
        self.forbidden_imports.contains(&module)
    }

    pub(crate) fn allowance(&self, language: Option<Language>) -> Allowance {
        let mut allowances = self.allowances.iter();
        let own = allowances.find(|(owner, _)| Some(*owner) == language);
        own.map_or(Allowance::NONE, |(_, allowance)| *allowance)
    }
}

/// More time and memory for one language. Each is a factor, and what is added after it.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub(crate) seconds: (u64, u64),
    pub(crate) memory_mb: (u64, u64),
}

impl Allowance {
    const NONE: Allowance = Allowance {
        seconds: (1, 0),
        memory_mb: (1, 0),
    };
}
