//! The viewer in a real terminal: a tmux server of the test's own.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use tempfile::TempDir;

use crate::{CAVE, GRIDFALL, WALLS, cave, find_program, snapshot};

/// Pipes the game in, and afterwards says how the viewer ended and how it left the terminal.
const SCRIPT: &str = r#"
before=$(stty -g)
cat game.in | sh -c 'echo $$ > pid; exec "$@"' sh "$@"
status=$?
[ "$(stty -g)" = "$before" ] && echo "status $status, modes restored"
read -r line
"#;

struct Terminal {
    tmux: PathBuf,
    folder: TempDir,
}

impl Terminal {
    /// An 80 x 24 terminal that shows the first frame.
    fn open(environment: &str, args: &str, game: &str) -> Option<Terminal> {
        let terminal = Terminal {
            tmux: find_program(&["tmux"])?,
            folder: tempfile::tempdir().unwrap(),
        };
        fs::write(terminal.folder.path().join("game.in"), game).unwrap();
        fs::write(terminal.folder.path().join("run.sh"), SCRIPT).unwrap();
        let session = format!("new-session -d -x 80 -y 24 env LANGUAGE=en {environment} sh run.sh");
        let words = session.split(' ').chain([GRIDFALL, "replay"]);
        terminal.run(words.chain(args.split(' ')));
        terminal.screen_with("q quit");
        Some(terminal)
    }

    fn run<'a>(&self, words: impl Iterator<Item = &'a str>) -> String {
        let mut tmux = Command::new(&self.tmux);
        tmux.args(["-f", "/dev/null", "-S", "socket"]).args(words);
        let output = tmux.current_dir(&self.folder).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    fn tmux(&self, command: &str) -> String {
        self.run(command.split(' '))
    }

    /// Waits until `text` is on the screen, and the screen has stopped changing.
    fn screen_with(&self, text: &str) -> String {
        let mut before = String::new();
        for _ in 0..1000 {
            let screen = self.tmux("capture-pane -p");
            if screen.contains(text) && screen == before {
                return screen;
            }
            before = screen;
            thread::sleep(Duration::from_millis(20));
        }
        panic!("no {text:?} in:\n{before}");
    }

    fn press(&self, keys: &str, then: &str) -> String {
        self.tmux(&format!("send-keys {keys}"));
        self.screen_with(then)
    }

    fn has_colour(&self) -> bool {
        self.tmux("capture-pane -p -e").contains("\x1b[")
    }

    fn assert_restored(&self, status: u8) {
        self.screen_with(&format!("status {status}, modes restored"));
        let flags = self.tmux("display -p #{alternate_on},#{cursor_flag},#{wrap_flag}");
        assert_eq!(flags.trim(), "0,1,1");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux("kill-server");
    }
}

#[test]
fn keys_step_play_and_quit() {
    let Some(terminal) = Terminal::open("NO_COLOR=", "mineral", CAVE) else {
        return;
    };
    assert!(terminal.has_colour());
    snapshot(
        "viewer-mineral",
        &terminal.press("Right Right Right", "frame 4/9"),
    );
    terminal.press("Left", "frame 3/9");
    terminal.press("Down", "frame 5/9");
    terminal.press("Up", "frame 2/9");
    terminal.press("End Right", "frame 9/9");
    terminal.press("Left Left Space", "frame 9/9  paused");
    terminal.press("Home Left", "frame 1/9");
    terminal.tmux("send-keys q");
    terminal.assert_restored(0);
}

#[test]
fn no_color_is_honoured_and_ctrl_c_restores_the_terminal() {
    let args = "bricks --case 2 --columns 1";
    let Some(terminal) = Terminal::open("NO_COLOR=1", args, WALLS) else {
        return;
    };
    snapshot("viewer-bricks", &terminal.press("Right", "frame 2/"));
    assert!(!terminal.has_colour());
    assert!(terminal.press("Tab", "A best play").contains("Ball 1 of 2"));
    terminal.tmux("send-keys C-c");
    terminal.assert_restored(130);
}

#[test]
fn signals_restore_the_terminal() {
    for signal in ["TERM", "HUP", "INT", "QUIT"] {
        let Some(terminal) = Terminal::open("NO_COLOR=", "mineral", CAVE) else {
            return;
        };
        let mut kill = Command::new("sh");
        kill.args(["-c", &format!("kill -s {signal} $(cat pid)")]);
        assert!(
            kill.current_dir(&terminal.folder)
                .status()
                .unwrap()
                .success()
        );
        terminal.assert_restored(130);
    }
}

#[test]
fn the_view_follows_the_action_and_survives_a_resize() {
    // A beam high on the right breaks off its post, and lands far below.
    let mineral =
        |h, c| c == 98 && h <= 90 || h == 90 && (88..98).contains(&c) || c == 90 && h < 30;
    let game = cave(100, mineral, &[100, 90]);
    let Some(terminal) = Terminal::open("NO_COLOR=", "mineral", &game) else {
        return;
    };
    let hit = terminal.press("Right Right", "frame 3/");
    let landing = terminal.press("Right Right", "frame 5/");
    terminal.press("w", "43 ");
    terminal.tmux("resize-window -x 24 -y 8");
    let small = terminal.screen_with("+~~~~~~~~~~~~~~~~~~+");
    snapshot("viewer-follows", &[hit, landing, small].join("\n"));
}
