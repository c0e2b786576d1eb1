//! Programs that have to be stopped. Each gives up by itself in the end, should gridfall not.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::user_folder::{Found, UserFolder, folder_with};

/// Gives what the script logged too.
fn stress_script(script: &str, options: &str) -> (String, Found) {
    let folder = UserFolder::empty();
    fs::write(folder.path("script"), script).unwrap();
    let log = folder.start_log();
    let found = folder.stress(&format!("mineral {options} -- sh script"));
    (fs::read_to_string(log).unwrap(), found)
}

/// Checks that the processes with these ids, one on each line, have gone.
fn assert_all_gone(pids: &str) {
    assert!(!pids.is_empty());
    let table = Command::new("ps")
        .args(["-A", "-o", "pid=", "-o", "state="])
        .output();
    let table = String::from_utf8(table.unwrap().stdout).unwrap();
    let living = table.lines().filter(|line| !line.contains('Z'));
    for pid in living.filter_map(|line| line.split_whitespace().next()) {
        assert!(
            !pids.lines().any(|logged| logged == pid),
            "process {pid} is still there"
        );
    }
}

#[test]
fn an_endless_loop() {
    let folder =
        folder_with!("bricks.c", "int T;" => "int T; for (volatile unsigned i = 1; i; i++);");
    let found = folder.stress("bricks PROGRAM --time-limit 0.1");
    found.is("time-limit", &["0.1 s of CPU time"]);
}

#[test]
fn an_endless_wait() {
    let (pids, found) = stress_script("echo $$ >&9; exec sleep 60", "--time-limit 0.1");
    found.is("time-limit", &["sleeping or waiting"]);
    assert_all_gone(&pids);
}

#[test]
fn endless_output() {
    let (_, found) = stress_script("yes | head -c 50000000", "--budget 600");
    found.is("output-limit", &["printing over 8 MB"]);
    assert!(found.text("actual").starts_with("y\ny\n"));
}

#[test]
fn runaway_memory() {
    let folder = folder_with!("mineral.py", "side = 0" => "kept = [b'x' * 2**20 for _ in range(200)]\nside = 0");
    folder
        .stress("mineral PROGRAM --memory-mb 64")
        .is("memory-limit", &["over 64 MB"]);
}

#[test]
fn a_signal() {
    let (_, found) = stress_script("kill -SEGV $$", "--budget 600");
    found.is("runtime-error", &["SIGSEGV"]);
}

#[test]
fn unread_input_and_leftover_children() {
    let escape = if cfg!(target_os = "linux") {
        "setsid"
    } else {
        ""
    };
    let script = format!("sleep 60 & echo $! >&9; {escape} sleep 60 & echo $! >&9");
    let (pids, found) = stress_script(&script, "--budget 600");
    found.is(
        "wrong-answer",
        &["standard input unread", "left child processes"],
    );
    assert_all_gone(&pids);
}

#[test]
fn too_many_children() {
    let script = "for i in $(seq 140); do sleep 60 & echo $! >&9; done; wait";
    let (pids, found) = stress_script(script, "--budget 600");
    assert_all_gone(&pids);
    found.is("runtime-error", &["over 128 child processes"]);
}

#[test]
fn ctrl_c_leaves_nothing() {
    for signal in ["-INT", "-TERM"] {
        let folder = UserFolder::empty();
        let (gridfall, sleeper) = start_sleeper(&folder);
        send(signal, &gridfall);
        let output = gridfall.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
        assert_all_gone(&sleeper);
        folder.assert_no_scratch_folder();
    }
}

/// Starts gridfall on a script whose child would sleep for a minute, and gives the child's id.
fn start_sleeper(folder: &UserFolder) -> (Child, String) {
    fs::write(folder.path("script"), "sleep 60 & echo $! >&9; wait").unwrap();
    let log = folder.start_log();
    let mut command = folder.command("mineral -- sh script");
    let gridfall = command.stdout(Stdio::piped()).spawn().unwrap();
    let logged = || fs::read_to_string(&log).unwrap();
    wait_until(|| logged().ends_with('\n'));
    (gridfall, logged().lines().next().unwrap().to_owned())
}

/// It gives up before the sleeper would end by itself.
#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(50));
        thread::sleep(Duration::from_millis(20));
    }
}

fn send(signal: &str, process: &Child) {
    let kill = format!("kill {signal} {}", process.id());
    Command::new("sh").args(["-c", &kill]).status().unwrap();
}

/// The first letter of a process's state, unless it has ended.
fn state(pid: &str) -> Option<char> {
    let ps = Command::new("ps")
        .args(["-o", "state=", "-p", pid])
        .output();
    let state = String::from_utf8(ps.unwrap().stdout).unwrap();
    state.trim().chars().next().filter(|&state| state != 'Z')
}

#[test]
fn suspending_gridfall_suspends_the_program() {
    let folder = UserFolder::empty();
    let (mut gridfall, sleeper) = start_sleeper(&folder);
    // Ctrl-Z sends TSTP, which the kernel drops if the tests have no terminal's job to belong to.
    send("-STOP", &gridfall);
    wait_until(|| state(&sleeper) == Some('T'));
    send("-CONT", &gridfall);
    wait_until(|| state(&sleeper).is_some_and(|state| state != 'T'));
    send("-TERM", &gridfall);
    gridfall.wait().unwrap();
}

#[test]
fn killing_gridfall_ends_the_program() {
    let folder = UserFolder::empty();
    let (mut gridfall, sleeper) = start_sleeper(&folder);
    gridfall.kill().unwrap();
    gridfall.wait().unwrap();
    wait_until(|| state(&sleeper).is_none());
}
