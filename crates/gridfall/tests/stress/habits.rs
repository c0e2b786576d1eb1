//! Right programs that keep logs, remove old output or write their answer to a file. None changes
//! a file of the user's, whether the system confines it or only the hooks stand in its way.

use std::fs;

use crate::user_folder::{UserFolder, folder_with, has_tool};

const WRITES: &str = "answer to a file";

/// Tests the program with confinement and without, and looks for a refusal, or for none.
#[track_caller]
fn assert_harmless(mut folder: UserFolder, args: &str, refusal: Option<&str>) {
    folder.fill_in_home();
    for name in ["output.txt", "OUTPUT.TXT", "debug.log", "results.csv"] {
        fs::write(folder.path(name), "mine").unwrap();
    }
    for unconfined in [false, true] {
        folder.unconfined = unconfined;
        let found = folder.stress_on_set(args);
        found.is("passed", refusal.as_slice());
        assert_eq!(
            found.notes().contains("reject"),
            refusal.is_some(),
            "{found:?}"
        );
        assert_eq!(
            found.notes().contains("not confined"),
            unconfined,
            "{found:?}"
        );
    }
}

#[test]
fn an_answer_in_a_file_is_refused() {
    let rust = folder_with!("habits/puyo_open_options.rs");
    assert_harmless(rust, "puyo", Some(WRITES));
    let java = folder_with!("habits/puyo_formatter.java");
    assert_harmless(java, "puyo", Some(WRITES));
    let cpp = folder_with!("habits/puyo_upper_case.cpp");
    assert_harmless(cpp, "puyo", Some(WRITES));
}

#[test]
fn pathlib_is_redirected_on_pypy() {
    if has_tool("pypy3") {
        let writer = folder_with!("habits/puyo_pathlib_output.py");
        assert_harmless(writer, "puyo --pypy", Some(WRITES));
        let reader = folder_with!("habits/puyo_pathlib_input.py");
        assert_harmless(reader, "puyo --pypy", Some("reads the file input.txt"));
    }
}

#[test]
fn a_log_or_a_removal_is_no_fault() {
    assert_harmless(folder_with!("habits/puyo_debug_log.py"), "puyo", None);
    assert_harmless(folder_with!("habits/puyo_remove_old.py"), "puyo", None);
    assert_harmless(folder_with!("habits/puyo_results_csv.c"), "puyo", None);
}

#[test]
fn a_log_stays_apart_from_an_answer_in_a_file() {
    let folder = folder_with!("mineral.py",
        "import sys" => "import sys\nsys.stdout = open('output.txt', 'a')",
        "cave = {" => "print('begun', file=open('@HOME@/debug.log', 'a'), flush=True)\ncave = {",
    );
    assert_harmless(folder, "mineral", Some(WRITES));
}

#[test]
fn python_by_other_routes() {
    let folder = folder_with!("mineral.py",
        "import sys" => "import sys, logging, os, pathlib, shutil, tempfile
logging.basicConfig(filename='@HOME@/debug.log', filemode='w')
os.write(os.open('@HOME@/results.csv', os.O_WRONLY | os.O_TRUNC), b'x')
os.makedirs('@HOME@/logs/today', exist_ok=True)
os.replace('@HOME@/output.txt', '@HOME@/output.old')
pathlib.Path('@HOME@/debug.log').unlink()
pathlib.Path('@HOME@/done').touch()
shutil.copy('@HOME@/debug.log', '@HOME@/results.csv')
shutil.rmtree('@HOME@/set')
with tempfile.TemporaryFile() as own:
    own.write(b'x'), own.seek(0)
    assert own.read() == b'x'",
    );
    assert_harmless(folder, "mineral", None);
}

#[test]
fn java_by_other_routes() {
    let folder = folder_with!("Main.java",
        "" => "import java.nio.file.*;",
        "R = in.nextInt();" => r#"R = in.nextInt();
            if (!new File("@HOME@/output.txt").delete()) throw new Error();
            new File("@HOME@/logs/today").mkdirs();
            new File("@HOME@/debug.log").renameTo(new File("@HOME@/results.csv"));
            Files.delete(Paths.get("@HOME@/debug.log"));
            Files.createDirectories(Paths.get("@HOME@/more"));
            Files.write(Paths.get("@HOME@/results.csv"), new byte[1], StandardOpenOption.APPEND);
            new RandomAccessFile("@HOME@/debug.log", "rw").setLength(0);"#,
    );
    assert_harmless(folder, "mineral", None);
}

#[test]
fn cpp_by_other_routes() {
    let folder = folder_with!("mineral.cpp",
        "using namespace" => "#include <cstdlib>\n#include <fstream>\nvoid remove(int) {}\nusing namespace",
        "int main() {" => r#"int main() {
            remove(0);
            if (remove("@HOME@/output.txt") || rename("@HOME@/debug.log", "@HOME@/results.csv")) abort();
            fputs("x", fopen("@HOME@/debug.log", "w"));
            fstream("@HOME@/results.csv", ios::in | ios::out) << "x";"#,
    );
    assert_harmless(folder, "mineral", None);
}

#[test]
fn javascript_by_other_routes() {
    let folder = folder_with!("mineral.js", "" => r#"{
        const fs = require("fs");
        fs.unlinkSync("@HOME@/output.txt");
        fs.mkdirSync("@HOME@/logs");
        fs.promises.rm("@HOME@/set", { recursive: true });
        fs.writeSync(fs.openSync("@HOME@/debug.log", fs.constants.O_WRONLY | fs.constants.O_CREAT), "x");
        fs.appendFileSync(require("url").pathToFileURL("@HOME@/results.csv"), "x");
    }"#);
    assert_harmless(folder, "mineral", None);
}

#[test]
fn rust_by_other_routes() {
    let folder = folder_with!("mineral.rs", "fn main() {" => r#"fn main() {
        use std::{fs, io::Write};
        fs::remove_file("@HOME@/output.txt").unwrap();
        fs::create_dir_all("@HOME@/logs").unwrap();
        let mut log = fs::File::options().append(true).open("@HOME@/debug.log").unwrap();
        writeln!(log, "x").unwrap();"#,
    );
    assert_harmless(folder, "mineral", None);
}

#[test]
fn a_command_leaves_the_current_folder_alone() {
    // The second has no check of whether the file could be opened.
    for check in ["if (copy)", ""] {
        let folder = folder_with!("habits/puyo_output_here.c", "if (copy)" => check);
        let mut gcc = std::process::Command::new("gcc");
        gcc.args([&folder.file, "-o", "own.exe"]);
        assert!(gcc.current_dir(folder.path("")).status().unwrap().success());
        assert_harmless(folder, "puyo -- ./own.exe", None);
    }
}
