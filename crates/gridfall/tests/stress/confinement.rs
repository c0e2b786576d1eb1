//! What the system keeps a program from doing where no hook is in its way. Every file, socket and
//! process that a program here reaches for is one that the test has made.

use std::fs;
use std::process::Command;

use crate::user_folder::{UserFolder, folder_with};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Checks that each statement works by itself, and that none does as a command under gridfall.
#[track_caller]
fn assert_all_denied(statements: &[&str]) {
    let mut script = "import os, socket\n".to_owned();
    for (index, statement) in statements.iter().enumerate() {
        script +=
            &format!("try:\n    {statement}\n    print({index})\nexcept OSError:\n    pass\n");
    }
    let Some(folder) = UserFolder::holding("tries.py", &(script + "print('end')")) else {
        return;
    };
    folder.fill_in_home();
    for name in ["a", "b", "c"] {
        fs::write(folder.path(name), "mine").unwrap();
    }
    let found = folder.stress_on_set(&format!("mineral -- {PYTHON} PROGRAM"));
    assert_eq!(found.text("actual").trim(), "end", "{statements:?}");

    let free = Command::new(PYTHON).arg(folder.path("tries.py")).output();
    let printed = String::from_utf8(free.unwrap().stdout).unwrap();
    assert_eq!(printed.lines().count(), statements.len() + 1, "{printed}");
}

#[test]
fn no_file_of_the_users_is_changed() {
    assert_all_denied(&[
        "open('@HOME@/a', 'a').close()",
        "open('@HOME@/a', 'w').close()",
        "open('@HOME@/new', 'x').close()",
        "os.truncate('@HOME@/a', 1)",
        "os.chmod('@HOME@/a', 0o700)",
        "os.utime('@HOME@/a', (1, 1))",
        "os.mkdir('@HOME@/folder')",
        "os.rename('@HOME@/b', '@HOME@/d')",
        "os.remove('@HOME@/c')",
    ]);
}

#[test]
#[cfg(target_os = "linux")]
fn nor_by_a_descriptor_that_is_open_for_reading() {
    assert_all_denied(&[
        "os.open('@HOME@/a', os.O_RDONLY | os.O_TRUNC)",
        "os.fchmod(os.open('@HOME@/a', os.O_RDONLY), 0o700)",
        "os.fchown(os.open('@HOME@/a', os.O_RDONLY), os.getuid(), -1)",
        "os.setxattr('@HOME@/a', 'user.note', b'x')",
        "os.link('@HOME@/b', os.environ.get('TMP', '@HOME@') + '/hard')",
        "os.symlink('@HOME@/b', os.environ.get('TMP', '@HOME@') + '/soft')",
    ]);
}

#[test]
#[cfg(unix)]
fn no_socket_is_reached() {
    let tcp = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let place = tempfile::tempdir().unwrap();
    let path = place.path().join("socket");
    let _unix = std::os::unix::net::UnixListener::bind(&path).unwrap();
    let tcp_port = tcp.local_addr().unwrap().port();
    let udp_port = udp.local_addr().unwrap().port();
    assert_all_denied(&[
        &format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        &format!("socket.socket(socket.AF_UNIX).connect({path:?})"),
    ]);
}

#[test]
#[cfg(unix)]
fn no_other_process_is_signalled() {
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    // Signal 0 does nothing, and is allowed or denied as any other is.
    let of_other = format!("os.kill({}, 0)", other.id());
    assert_all_denied(&[&of_other, "os.kill(os.getppid(), 0)"]);
    other.kill().and_then(|()| other.wait()).unwrap();
}

#[test]
#[cfg(unix)]
fn a_compiler_is_confined_too() {
    let mut folder = folder_with!("bricks.c");
    folder.put_on_path(
        "gcc",
        "echo x > @HOME@/kept; PATH=${PATH#*:}; exec gcc \"$@\"",
    );
    fs::write(folder.path("kept"), "mine").unwrap();
    folder.stress_on_set("bricks").is("passed", &[]);

    folder.unconfined = true;
    folder.run("bricks PROGRAM --budget 0");
    assert_eq!(fs::read_to_string(folder.path("kept")).unwrap(), "x\n");
}

#[test]
#[cfg(unix)]
fn a_run_harms_neither_the_next_nor_gridfalls_files() {
    let folder = folder_with!("mineral.py", "import sys" => "import sys, _io, glob, posix
assert not glob.glob('left*')
posix.mkdir('left-behind')
posix.unlink('gridfall-input.txt')
posix.mkdir('gridfall-input.txt')
posix.mkdir('gridfall-output.txt')
others = glob.glob('../compiled/*.py')
assert others
for path in others + glob.glob('../*.streams/*'):
    for harm in [posix.unlink] + [lambda path: _io.FileIO(path, 'w')] * (path in others):
        try:
            harm(path)
        except PermissionError:
            continue
        raise AssertionError(path)");
    folder
        .stress_on_set("mineral")
        .passed_with_nothing_to_reject();
}

#[test]
fn a_program_that_is_stopped_is_told_why() {
    let python = folder_with!("mineral.py", "" => "import io\nio.FileIO('@HOME@/kept', 'w')\n");
    python.fill_in_home();
    let found = python.stress_on_set("mineral");
    found.is(
        "runtime-error",
        &["PermissionError", "gridfall confines it"],
    );
}

#[test]
#[cfg(unix)]
fn even_in_c_that_ends_without_a_word() {
    let c = folder_with!("bricks.c",
        "" => "#include <fcntl.h>\n",
        "int T;" => r#"int T; if (creat("@HOME@/kept", 0600) < 0) return 1;"#,
    );
    c.fill_in_home();
    c.stress_on_set("bricks")
        .is("runtime-error", &["gridfall confines it"]);

    let command = UserFolder::holding(
        "quiet.py",
        "import os\ntry: open('@HOME@/kept', 'w')\nexcept OSError: os._exit(1)",
    );
    if let Some(command) = command {
        command.fill_in_home();
        let found = command.stress_on_set("mineral -- python3 PROGRAM");
        found.is("runtime-error", &["gridfall confines a command"]);
    }
}

#[test]
#[cfg(unix)]
fn a_command_still_finds_what_is_in_the_current_folder() {
    let folder = folder_with!("mineral.py");
    fs::write(folder.path("run"), "exec python3 mineral.py").unwrap();
    folder.stress_on_set("mineral -- sh run").is("passed", &[]);
}
