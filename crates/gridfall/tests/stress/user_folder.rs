//! A user's folder with one program in it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

/// Pieces of a program, and what to put in their place. An empty piece is the program's start.
pub(crate) type Patch<'a> = &'a [(&'a str, &'a str)];

pub(crate) struct UserFolder {
    root: TempDir,
    pub(crate) file: String,
    /// Whether gridfall is to do as on a system that has no confinement.
    pub(crate) unconfined: bool,
}

/// What `--json` says of one program.
#[derive(Debug)]
pub(crate) struct Found(Value);

impl UserFolder {
    pub(crate) fn empty() -> UserFolder {
        let root = tempfile::tempdir().unwrap();
        for folder in ["home", "tmp"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        UserFolder {
            root,
            file: String::new(),
            unconfined: false,
        }
    }

    /// One of `programs/`, patched. `None` if its compiler is missing.
    pub(crate) fn with(program: &str, patch: Patch) -> Option<UserFolder> {
        let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stress/programs");
        let mut text = fs::read_to_string(programs.join(program)).unwrap();
        for (piece, replacement) in patch {
            assert!(text.contains(piece), "{program} has no `{piece}`");
            text = text.replacen(piece, replacement, 1);
        }
        UserFolder::holding(program.trim_start_matches("habits/"), &text)
    }

    /// A whole program of the test's own. `None` if its compiler is missing.
    pub(crate) fn holding(program: &str, text: &str) -> Option<UserFolder> {
        let mut folder = UserFolder::empty();
        folder.file = program.to_owned();
        fs::write(folder.path(program), text).unwrap();
        has_compiler(program).then_some(folder)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join("home").join(name)
    }

    /// Makes a file in which a confined program can leave word, as its descriptor 9.
    #[cfg(unix)]
    pub(crate) fn start_log(&self) -> PathBuf {
        let log = self.root.path().join("log");
        fs::write(&log, "").unwrap();
        log
    }

    /// Puts this folder's path where the program has `@HOME@`.
    pub(crate) fn fill_in_home(&self) {
        let text = fs::read_to_string(self.path(&self.file)).unwrap();
        fs::write(self.path(&self.file), self.with_home(&text)).unwrap();
    }

    fn with_home(&self, text: &str) -> String {
        let home = self.root.path().join("home").display().to_string();
        text.replace("@HOME@", &home.replace('\\', "/"))
    }

    /// Makes a shell script the first command of its name that gridfall finds.
    #[cfg(unix)]
    pub(crate) fn put_on_path(&self, name: &str, script: &str) {
        let bin = self.root.path().join("bin");
        fs::create_dir_all(&bin).unwrap();
        // A file that this process had open for writing could not be started by another thread.
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#,
        ]);
        let made = shell
            .arg(bin.join(name))
            .arg(self.with_home(script))
            .status();
        assert!(made.unwrap().success());
    }

    /// Saves the program again, under another name and in another encoding.
    pub(crate) fn resave(&mut self, name: &str, encode: impl Fn(&str) -> Vec<u8>) {
        let text = fs::read_to_string(self.path(&self.file)).unwrap();
        fs::remove_file(self.path(&self.file)).unwrap();
        fs::write(self.path(name), encode(&text)).unwrap();
        self.file = name.to_owned();
    }

    /// `gridfall stress` with a fixed seed. `PROGRAM` among the arguments is this folder's.
    pub(crate) fn command(&self, args: &str) -> Command {
        self.gridfall(&format!("stress --seed 1 {args}"))
    }

    /// `gridfall` in this folder, in English, with scratch and cache folders of its own.
    pub(crate) fn gridfall(&self, args: &str) -> Command {
        let gridfall = env!("CARGO_BIN_EXE_gridfall");
        let mut command = Command::new(gridfall);
        let log = self.root.path().join("log");
        if log.exists() {
            command = Command::new("sh");
            command
                .args(["-c", r#"exec "$@" 9>> "$0""#])
                .arg(log)
                .arg(gridfall);
        }
        let bin = self.root.path().join("bin");
        if bin.exists() {
            let path = env::var("PATH").unwrap();
            command.env("PATH", format!("{}:{path}", bin.display()));
        }
        command.env(
            "GRIDFALL_UNCONFINED",
            if self.unconfined { "1" } else { "0" },
        );
        command.args(args.replace("PROGRAM", &self.file).split(' '));
        command.current_dir(self.path("")).env("LC_ALL", "C");
        command.env("LANGUAGE", "en");
        command.env("XDG_CACHE_HOME", self.root.path().join("cache"));
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.root.path().join("tmp"))));
        command
    }

    pub(crate) fn run(&self, args: &str) -> Output {
        let output = self.command(args).output().unwrap();
        self.assert_no_scratch_folder();
        output
    }

    /// Runs with `--json`, and checks the exit status and that the folder is untouched.
    pub(crate) fn stress(&self, args: &str) -> Found {
        let before = self.contents();
        let output = self.run(&format!("--json {args}"));
        assert_eq!(self.contents(), before);
        let json = serde_json::from_slice(&output.stdout);
        let found = Found(json.unwrap_or_else(|_| panic!("{output:?}")));
        let status = match found.text("verdict") {
            "passed" => 0,
            "compile-error" => 2,
            _ => 1,
        };
        assert_eq!(output.status.code(), Some(status), "{found:?}");
        found
    }

    /// The result of `gridfall judge --json` for this folder's program.
    pub(crate) fn judge(&self, args: &str) -> Found {
        let output = self
            .gridfall(&format!("judge --json {args}"))
            .output()
            .unwrap();
        self.assert_no_scratch_folder();
        let json = serde_json::from_slice::<Value>(&output.stdout);
        Found(json.unwrap_or_else(|_| panic!("{output:?}"))["results"][0].take())
    }

    /// Tries the program on a fixed set of inputs, however slow the machine is. `args` is a puzzle,
    /// and may go on with options or with a command.
    pub(crate) fn stress_on_set(&self, args: &str) -> Found {
        let field = |bottom: &str| "......\n".repeat(10) + bottom;
        let fields = [field("RR....\nRRG..B\n"), field("......\nRGB...\n")];
        let inputs = if args.starts_with("bricks") {
            [
                "2\n2 3 2\n0 2 0\n1 1 2\n1 2 2\n0 0\n1 1\n",
                "1\n1 2 2\n0 1\n1 1\n",
            ]
        } else if args.starts_with("puyo") {
            [fields[0].as_str(), fields[1].as_str()]
        } else {
            [
                "4 3\nxx.\nx..\nx.x\nx.x\n1\n4\n",
                "2 3\nxx.\nxxx\n3\n2 1 1\n",
            ]
        };
        fs::create_dir_all(self.path("set")).unwrap();
        for number in 0..SET_FILES {
            fs::write(self.path(&format!("set/{number}.in")), inputs[number % 2]).unwrap();
        }
        let program = if args.contains(" -- ") {
            ""
        } else {
            " PROGRAM"
        };
        self.stress(&format!("--cases set --budget 0 {args}{program}"))
    }

    pub(crate) fn assert_no_scratch_folder(&self) {
        let left = fs::read_dir(self.root.path().join("tmp")).unwrap();
        assert_eq!(left.count(), 0, "a scratch folder was left");
    }

    fn contents(&self) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let mut contents = Vec::new();
        for entry in fs::read_dir(self.path("")).unwrap() {
            let path = entry.unwrap().path();
            let bytes = fs::read(&path).ok();
            contents.push((path, bytes));
        }
        contents.sort();
        contents
    }
}

const SET_FILES: usize = 8;

impl Found {
    pub(crate) fn text(&self, field: &str) -> &str {
        self.0[field]
            .as_str()
            .unwrap_or_else(|| panic!("no {field} in {self:?}"))
    }

    pub(crate) fn number(&self, field: &str) -> f64 {
        self.0[field]
            .as_f64()
            .unwrap_or_else(|| panic!("no {field} in {self:?}"))
    }

    pub(crate) fn diagnosis(&self) -> Option<&str> {
        self.0["diagnosis"]["name"].as_str()
    }

    /// Checks the verdict, and that each of `notes` is in some note.
    #[track_caller]
    pub(crate) fn is(&self, verdict: &str, notes: &[&str]) -> &Found {
        assert_eq!(self.text("verdict"), verdict, "{self:?}");
        for note in notes {
            assert!(self.notes().contains(note), "no `{note}` in {self:?}");
        }
        self
    }

    #[track_caller]
    pub(crate) fn passed_with_nothing_to_reject(&self) {
        self.is("passed", &[]);
        assert!(!self.notes().contains("reject"), "{self:?}");
    }

    pub(crate) fn notes(&self) -> String {
        let notes = self.0["notes"].as_array().unwrap().iter();
        notes.map(|note| note.as_str().unwrap()).collect()
    }
}

fn has_compiler(program: &str) -> bool {
    has_tool(match program.rsplit('.').next().unwrap() {
        "c" => "gcc",
        "cpp" => "g++",
        "java" => "javac",
        "js" => "node",
        "py" if cfg!(windows) => "python",
        "py" => "python3",
        _ => "rustc",
    })
}

/// Whether a compiler or a runtime is there. Under `CI=true` it must be.
pub(crate) fn has_tool(compiler: &str) -> bool {
    let flag = if compiler == "javac" {
        "-version"
    } else {
        "--version"
    };
    let answer = Command::new(compiler).arg(flag).output();
    let found = answer.is_ok_and(|answer| answer.status.success());
    if !found {
        assert!(
            env::var("CI").as_deref() != Ok("true"),
            "CI must have {compiler}"
        );
        // Unlike `eprintln!`, this is not hidden when the test passes.
        let word = format!("skipped: this test needs {compiler}\n");
        std::io::Write::write_all(&mut std::io::stderr(), word.as_bytes()).unwrap();
    }
    found
}

/// [`UserFolder::with`], or else the end of the test.
macro_rules! folder_with {
    ($program:expr $(, $piece:expr => $replacement:expr)* $(,)?) => {
        match $crate::user_folder::UserFolder::with($program, &[$(($piece, $replacement)),*]) {
            Some(folder) => folder,
            None => return,
        }
    };
}
pub(crate) use folder_with;
