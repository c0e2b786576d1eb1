//! The sites that set the problems, and their conditions.

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The Java class that it starts.
    pub main_class: &'static str,
    /// The stack, unless that only counts as memory.
    pub stack_mb: Option<u64>,
    /// Whether the only white space that is free is at the end of a line or of the output.
    pub compares_lines: bool,
    /// What it adds to a problem's limits for the slower languages.
    pub allowances: &'static [(Language, Allowance)],
}

/// Baekjoon Online Judge, as it was until it closed.
pub static BOJ: Site = Site {
    name: "BOJ",
    main_class: "Main",
    stack_mb: None,
    compares_lines: true,
    allowances: &[
        (Language::Java, Allowance::new((2, 1), (2, 16))),
        (Language::Python, Allowance::new((3, 2), (2, 32))),
    ],
};

/// SW Expert Academy. How it compares output is not known, so it is taken to go by tokens.
pub static SWEA: Site = Site {
    name: "SWEA",
    main_class: "Solution",
    stack_mb: Some(1),
    compares_lines: false,
    allowances: &[],
};

impl Site {
    /// Whether it refuses a Python program that imports this module.
    pub fn refuses_import(&self, module: &str) -> bool {
        self.name == "SWEA" && ["sys", "os"].contains(&module)
    }

    pub(crate) fn allowance(&self, language: Option<Language>) -> Allowance {
        let own = self.allowances.iter().find(|it| Some(it.0) == language);
        own.map_or(Allowance::new((1, 0), (1, 0)), |it| it.1)
    }
}

/// More time and memory for one language.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub(crate) seconds: Raise,
    pub(crate) memory_mb: Raise,
}

impl Allowance {
    /// Each is a factor, and what is added after it.
    const fn new(seconds: (u64, u64), memory_mb: (u64, u64)) -> Allowance {
        Allowance {
            seconds: Raise(seconds.0, seconds.1),
            memory_mb: Raise(memory_mb.0, memory_mb.1),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Raise(u64, u64);

impl Raise {
    pub(crate) fn of(self, limit: u64) -> u64 {
        limit * self.0 + self.1
    }
}
