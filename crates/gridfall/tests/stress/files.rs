//! However a program opens a file, it gets the run's input, and writes nothing of the user's.
//!
//! Each program here checks that every way of reading gives what standard input holds.

use std::fs;

use crate::user_folder::{UserFolder, folder_with};

/// `@HOME@/` in the program is the user's folder. It holds an old input, and an output to keep.
#[track_caller]
fn assert_redirected(folder: &UserFolder, first_file: &str) {
    folder.fill_in_home();
    fs::write(folder.path("stale.txt"), "1 1\nx\n1\n1\n").unwrap();
    fs::write(folder.path("kept.txt"), "mine").unwrap();
    let read = format!("reads the file {first_file},");
    folder
        .stress_on_set("mineral")
        .is("passed", &[&read, "answer to a file"]);
}

#[test]
fn cpp() {
    let folder = folder_with!("mineral.cpp",
        "using namespace" => "#include <cstdlib>\n#include <fstream>\n#define NAME \"b\"\nusing namespace",
        "int main() {" => r#"int main() {
            int rows[5] = {};
            const char *dir = "res/";
            ifstream a(dir + string("a.txt")), b;
            b.open("out/layout.in");
            fstream c("x", ios::in);
            a >> rows[0], b >> rows[1], c >> rows[2];
            fscanf(std::fopen("C:\\a.txt", "rb"), "%d", rows + 3);
            fscanf(fopen("@HOME@/stale.txt", "r"), "%d", rows + 4);
            ofstream("@HOME@/kept.txt") << "";
            freopen("../a", "r", stdin), freopen(NAME ".out", "w", stdout);
            freopen("log.txt", "w", stderr), fprintf(stderr, "%999s", "debug");"#,
        "&R, &C);" => "&R, &C); for (int seen : rows) if (seen != R) abort();",
    );
    assert_redirected(&folder, "res/a.txt");
}

#[test]
#[cfg(unix)]
fn c_with_descriptors() {
    let folder = folder_with!("bricks.c",
        "" => "#include <fcntl.h>\n#include <unistd.h>\n",
        "int T;" => r#"int T; close(0), open("sample_input.txt", O_RDONLY);"#,
    );
    let note = "reads the file sample_input.txt,";
    folder.stress_on_set("bricks").is("passed", &[note]);
}

#[test]
fn java() {
    let folder = folder_with!("Main.java",
        "" => "import java.nio.file.*;",
        "R = in.nextInt();" => r#"R = in.nextInt();
            String dir = "res/", name = "a.txt";
            for (Scanner other : new Scanner[] {
                new Scanner(new FileReader(dir + name)),
                new Scanner(new File("res", "입력.txt")),
                new Scanner(new FileInputStream(System.getProperty("user.dir") + "/src/input.txt")),
                new Scanner(Main.class.getResourceAsStream("a.txt")),
                new Scanner(new File(Main.class.getResource("a.txt").toURI())),
                new Scanner(new String(Files.readAllBytes(Paths.get("@HOME@/stale.txt")))),
                new Scanner("" + R),
            }) if (other.nextInt() != R) throw new Error();
            new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"));
            System.setOut(new PrintStream(new File("@HOME@/kept.txt")));"#,
    );
    assert_redirected(&folder, "res/a.txt");
}

#[test]
fn python() {
    let folder = folder_with!("mineral.py",
        "cave = {" => r#"import io, os, pathlib
for text in (
    open(os.path.join(os.path.dirname(__file__), 'a.txt'), 'r').read(),
    open(r'D:\a.txt').read(),
    io.open(file='p', mode='rb').read(),
    pathlib.Path('@HOME@/stale.txt').read_text(),
):
    assert int(text.split()[0]) == R
sys.stdout = open('@HOME@/kept.txt', 'w')
cave = {"#,
    );
    assert_redirected(&folder, "a.txt");
}

#[test]
fn javascript() {
    let folder = folder_with!("mineral.js",
        r#"console.log(solve(require("fs").readFileSync("/dev/stdin", "utf8")));"# => r#"
            const fs = require("fs"), text = fs.readFileSync(`${__dirname}/input.txt`, "utf8");
            fs.promises.readFile("@HOME@/stale.txt", "utf8").then((other) =>
              fs.createReadStream("./예제", "utf8").on("data", (third) => {
                if (other === text && third === text) fs.writeFileSync("@HOME@/kept.txt", solve(text));
              }));"#,
    );
    assert_redirected(&folder, "input.txt");
}

#[test]
fn rust() {
    let folder = folder_with!("mineral.rs",
        "std::io::read_to_string(std::io::stdin()).unwrap();" => r#"std::fs::read_to_string("in.txt").unwrap();
            use std::{fs::File, io::Write};
            assert_eq!(std::io::read_to_string(File::open("@HOME@/stale.txt").unwrap()).unwrap(), text);
            let mut out = File::create("@HOME@/kept.txt").unwrap();"#,
        r#"println!("{}", String::from_utf8_lossy(row))"# => r#"writeln!(out, "{}", String::from_utf8_lossy(row)).unwrap()"#,
    );
    assert_redirected(&folder, "in.txt");
}

#[test]
fn standard_streams_and_comments_are_no_files() {
    let python = folder_with!("mineral.py",
        "input = sys.stdin.readline" => "open(sys.stdin.fileno(), encoding='utf-8', closefd=False)\ninput = open('/dev/stdin').readline  # open('a.txt')",
    );
    let cpp = folder_with!("mineral.cpp",
        "int main() {" => r#"int main() { if (sizeof(long) == 8) freopen(NULL, "rb", stdin); /* fopen("a.txt") */"#,
    );
    for folder in [python, cpp] {
        folder
            .stress_on_set("mineral")
            .passed_with_nothing_to_reject();
    }
}

#[test]
#[cfg(any(windows, target_os = "macos"))]
fn what_is_for_the_authors_own_system_is_not_done() {
    for call in [r#"freopen("in.txt", "r", stdin)"#, r#"system("echo 1")"#] {
        let start =
            format!("int main() {{\n#if defined _WIN32 || defined __APPLE__\n{call};\n#endif\n");
        let folder =
            folder_with!("mineral.cpp", "" => "#include <cstdlib>\n", "int main() {" => &start);
        folder
            .stress_on_set("mineral")
            .passed_with_nothing_to_reject();
    }
}

#[test]
fn a_file_is_missed_even_where_no_input_gives_a_right_answer() {
    let folder = folder_with!("puyo.cpp",
        "int main() {" => r#"int main() { freopen("in.txt", "r", stdin);"#,
    );
    let found = folder.stress("puyo PROGRAM --budget 0");
    found.is("passed", &["reads the file in.txt,"]);
}

#[test]
fn a_file_that_is_only_tried_is_no_fault() {
    let folder = folder_with!("mineral.py",
        "import sys" => "import sys\ntry:\n    sys.stdin = open('in.txt')\nexcept OSError:\n    pass",
    );
    folder
        .stress_on_set("mineral")
        .passed_with_nothing_to_reject();
}

#[test]
fn a_note_gives_the_name_that_a_template_made() {
    let folder = folder_with!("mineral.py",
        "import sys" => "import sys\nsys.stdin = open('{}/cave.txt'.format('data'))",
    );
    let note = "reads the file data/cave.txt,";
    folder.stress_on_set("mineral").is("passed", &[note]);
}
